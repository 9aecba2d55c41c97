import { VoxelGrid } from 'react-three-pickable/voxels'
import { seededRandom } from '../seeded-random.ts'
import { BLOCK } from './blocks.ts'

/** Grassy hills over earth and stone, from cell (0, 0, 0). The same arguments always give the same world. */
export function voxelTerrain(width: number, height: number, depth: number): VoxelGrid {
  const random = seededRandom(11)
  // The waves scale with the height alone, so a wider world has more of the same hills.
  const waves = [0.17, 0.12, 0.06, 0.03].map((rise, octave) => {
    const [heading, frequency] = [octave * 1.9 + random(), (1.6 * 1.6 ** octave) / height]
    return { rise, x: Math.cos(heading) * frequency, z: Math.sin(heading) * frequency, phase: random() * 2 * Math.PI }
  })
  const grid = new VoxelGrid()
  for (let z = 0; z < depth; z++) {
    for (let x = 0; x < width; x++) {
      const level = waves.reduce((sum, wave) => sum + wave.rise * Math.sin(wave.x * x + wave.z * z + wave.phase), 0.5)
      const top = Math.floor(level * height)
      for (let y = 0; y <= top; y++)
        grid.set(x, y, z, y === top ? BLOCK.grass : y > top - 3 ? BLOCK.earth : BLOCK.stone)
    }
  }
  return grid
}

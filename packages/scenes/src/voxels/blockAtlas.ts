import type { VoxelAtlas } from 'react-three-pickable/voxels'
import { Color, DataTexture, SRGBColorSpace } from 'three'
import { seededRandom } from '../seeded-random.ts'
import { BLOCK } from './blocks.ts'

const SIDE = 16

/** A texel's colour, or `null` where it is clear. `y` runs down, and `chance` is random in [0, 1). */
type Painter = (x: number, y: number, chance: number) => string | null

/** In texels, as a square ring. */
function fromMiddle(x: number, y: number): number {
  return Math.floor(Math.max(Math.abs(x - 7.5), Math.abs(y - 7.5)))
}

const grass: Painter = (_x, _y, chance) => (chance < 0.2 ? '#79c257' : '#62ad48')
const earth: Painter = (_x, _y, chance) => (chance < 0.12 ? '#6d4a32' : '#8b6141')
const turf: Painter = (x, y, chance) => (y < 3 + ((x * 7) % 3) ? grass : earth)(x, y, chance)
const stone: Painter = (x, y) => (y % 8 === 7 || (x + (y < 8 ? 0 : 8)) % SIDE === 3 ? '#69727f' : '#949daa')
const bark: Painter = (x, y) => ((x + (y >> 3)) % 4 === 0 ? '#4d3521' : '#6f4f30')
const rings: Painter = (x, y) => (fromMiddle(x, y) === 7 ? '#6f4f30' : fromMiddle(x, y) % 2 ? '#a9814e' : '#c9a168')
const planks: Painter = (x, y) => (y % 4 === 3 || x === ((y >> 2) * 5) % SIDE ? '#9a7240' : '#cfa365')
// The gap in the middle is wide enough to aim through.
const leaves: Painter = (x, y, chance) =>
  fromMiddle(x, y) < 2 || chance < 0.25 ? null : chance < 0.6 ? '#2f8446' : '#45a454'
const glass: Painter = (x, y) => (fromMiddle(x, y) === 7 || (x + y === 8 && x > 2 && y > 2) ? '#d3f0fb' : null)

const TILES = [grass, turf, earth, stone, bark, rings, planks, leaves, glass]

/** Pixel-art tiles for every `BLOCK`, in one row. */
export function blockAtlas(): VoxelAtlas {
  const random = seededRandom(3)
  const width = SIDE * TILES.length
  const texels = new Uint8Array(4 * width * SIDE)
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < width; x++) {
      const color = TILES[Math.floor(x / SIDE)]!(x % SIDE, y, random())
      if (!color) continue
      const hex = new Color(color).multiplyScalar(0.84 + 0.16 * random()).getHex()
      // A data texture's first row is its bottom one.
      texels.set([hex >> 16, hex >> 8, hex, 255], 4 * ((SIDE - 1 - y) * width + x))
    }
  }
  const texture = new DataTexture(texels, width, SIDE)
  texture.colorSpace = SRGBColorSpace
  texture.needsUpdate = true
  const tile = (painter: Painter): number => TILES.indexOf(painter)
  const blocks = {
    [BLOCK.grass]: { tile: tile(turf), top: tile(grass), bottom: tile(earth) },
    [BLOCK.earth]: { tile: tile(earth) },
    [BLOCK.stone]: { tile: tile(stone) },
    [BLOCK.wood]: { tile: tile(bark), top: tile(rings), bottom: tile(rings) },
    [BLOCK.leaves]: { tile: tile(leaves), cutout: true },
    [BLOCK.glass]: { tile: tile(glass), cutout: true },
    [BLOCK.planks]: { tile: tile(planks) },
  }
  return { texture, columns: TILES.length, rows: 1, blocks }
}

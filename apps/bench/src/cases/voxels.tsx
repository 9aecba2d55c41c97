import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { voxelTerrain } from '@pickable/scenes/voxels/voxelTerrain.ts'
import { raycastVoxels, Voxels } from 'react-three-pickable/voxels'
import type { Cell, VoxelGrid } from 'react-three-pickable/voxels'
import { Raycaster, Vector2 } from 'three'
import type { Object3D } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { median, ratio, rounded, summary, SUMMARY_KEY } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { profiled, timed } from '../timing.ts'
import { bytesPerCell } from './voxelStorage.ts'

/** One walk is too short for the clock. */
const WALKS_PER_SAMPLE = 50

const EDITS: Table = {
  title: 'A voxel edit',
  note: `${SUMMARY_KEY} Setting a cell and meshing again, without the upload. Both worlds get the same edits: one at a corner of a chunk, the rest on the surface. Storage counts the grid's typed arrays, over the cells of its occupied chunks.`,
}
const RAYS: Table = {
  title: 'A voxel ray',
  note: `${SUMMARY_KEY} Seeded pixels of a view across the 256 x 64 x 256 terrain. Each sample of raycastVoxels is the mean of ${WALKS_PER_SAMPLE} walks of its ray.`,
}

interface World {
  grid: VoxelGrid
  root: Object3D
}

function meshesOf(root: Object3D): Object3D[] {
  return root.getObjectsByProperty('isMesh', true)
}

function showWorlds({ scene, show }: FiberStage, sides: readonly number[]): World[] {
  const grids = sides.map((side) => voxelTerrain(side, 64, side))
  show(grids.map((grid, at) => <Voxels key={at} name={`world ${at}`} grid={grid} />))
  scene.updateMatrixWorld()
  return grids.map((grid, at) => ({ grid, root: scene.getObjectByName(`world ${at}`)! }))
}

function surfaceCell(grid: VoxelGrid, x: number, z: number): Cell {
  let y = 63
  while (y > 0 && grid.get(x, y, z) === 0) y--
  return [x, y, z]
}

async function toggleCell({ grid, root }: World, cell: Cell): Promise<{ time: number; chunks: number }> {
  const before = new Set(meshesOf(root))
  const { time } = await timed(() => {
    grid.set(...cell, grid.get(...cell) === 0 ? 1 : 0)
    root.updateMatrixWorld()
  })
  return { time, chunks: meshesOf(root).filter((mesh) => !before.has(mesh)).length }
}

async function compareEdits(stage: FiberStage): Promise<Row[]> {
  const [large, small] = showWorlds(stage, [256, 81]) as [World, World]
  const random = seededRandom(7)
  const [largeTimes, smallTimes, chunks]: [number[], number[], number[]] = [[], [], []]
  await profiled(async () => {
    for (let sample = 0; sample < 100; sample++) {
      const [x, z] = [Math.floor(random() * 63), Math.floor(random() * 63)]
      const cell: Cell = sample === 0 ? [31, 31, 31] : surfaceCell(large.grid, x, z)
      const edit = await toggleCell(large, cell)
      largeTimes.push(edit.time)
      chunks.push(edit.chunks)
      smallTimes.push((await toggleCell(small, cell)).time)
    }
  })
  const cells = {
    '256 x 64 x 256': summary(largeTimes),
    '81 x 64 x 81': summary(smallTimes),
    'Large / small': ratio(median(largeTimes), median(smallTimes)),
    'Chunks meshed, median / most': `${median(chunks)} / ${Math.max(...chunks)}`,
    'Bytes per cell': rounded(bytesPerCell(large.grid)),
  }
  return [{ table: EDITS, cells }]
}

async function compareRays(stage: FiberStage): Promise<Row[]> {
  const [{ grid, root }] = showWorlds(stage, [256]) as [World]
  const { camera } = stage
  camera.position.set(128, 110, 270)
  camera.lookAt(128, 32, 170)
  camera.updateMatrixWorld()
  const random = seededRandom(8)
  const raycaster = new Raycaster()
  const [ours, theirs]: [number[], number[]] = [[], []]
  let [agreed, hits] = [0, 0]
  for (let sample = 0; sample < 200; sample++) {
    raycaster.setFromCamera(new Vector2(random() * 2 - 1, random() * 2 - 1), camera)
    const walk = await timed(() => {
      for (let count = 1; count < WALKS_PER_SAMPLE; count++) raycastVoxels(grid, raycaster.ray, 1000)
      return raycastVoxels(grid, raycaster.ray, 1000)
    })
    const { time, result: hit } = await timed(() => raycaster.intersectObject(root)[0])
    ours.push(walk.time / WALKS_PER_SAMPLE)
    theirs.push(time)
    const cell = hit?.point.addScaledVector(hit.face!.normal, -0.5).floor().toArray()
    agreed += Number(cell?.join() === walk.result?.cell.join())
    hits += Number(walk.result !== null)
  }
  const cells = {
    raycastVoxels: summary(ours),
    Raycaster: summary(theirs),
    'Raycaster / ours': ratio(median(theirs), median(ours)),
    'Our hits': `${hits} of ${ours.length}`,
    'Same cell': `${agreed} of ${ours.length}`,
  }
  return [{ table: RAYS, cells }]
}

export function voxelCases(): Case[] {
  return [
    { name: 'voxels/edit', run: () => onFiberStage(compareEdits) },
    { name: 'voxels/ray', run: () => onFiberStage(compareRays) },
  ]
}

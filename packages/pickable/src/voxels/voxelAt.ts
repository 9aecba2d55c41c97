import { Matrix3 } from 'three'
import type { Hit } from '../core/store/hit.ts'
import { forEachIn, mapCell } from './cells.ts'
import type { Cell } from './cells.ts'
import { ChunkMesh } from './ChunkMeshes.ts'
import type { ChunkMeshes } from './ChunkMeshes.ts'
import { raycastVoxels } from './raycastVoxels.ts'
import type { VoxelEdit, VoxelGrid } from './VoxelGrid.ts'

/** The voxel under a hit, and the face that was hit. */
export interface VoxelHit {
  cell: Cell
  /** The face's normal in the grid's space. Zero when a ray meets the voxel from inside. */
  face: Cell
  /** The cell on the other side of the face: empty, unless the face was seen through a cut-out voxel. */
  adjacent: Cell
  value: number
}

type CellFace = { cell: Cell; normal: Cell } | null

/** In cells. A cap that lies between two cells belongs to the one that stays. */
const BEHIND_CAP = 1e-4
/** In cells. A hit this near the plane of a face is on that face. */
const ON_FACE = 0.01

/** Where a hit is in the grid, and the cell behind the face there. */
interface DrawnFace {
  point: Cell
  axis: number
  normal: Cell
  guess: Cell
}

/** The face comes from the drawn triangle's own normal, and the cell from a plane that is known to be a whole number. */
function drawnFaceOf(meshes: ChunkMeshes, hit: Hit): DrawnFace {
  const point = meshes.worldToLocal(hit.point.clone()).toArray()
  const towards = hit.normal
    .clone()
    .applyMatrix3(new Matrix3().setFromMatrix4(meshes.matrixWorld).transpose())
    .toArray()
  const sizes = towards.map(Math.abs)
  const axis = sizes.indexOf(Math.max(...sizes))
  const normal = mapCell(towards, (part, index) => (index === axis ? Math.sign(part) : 0))
  // A section's cap runs through the cells, at any angle.
  const guess = hit.cap
    ? mapCell(point, (part, index) => Math.floor(part - (BEHIND_CAP * towards[index]) / sizes[axis]!) + 0)
    : mapCell(
        point,
        (part, index) => (index === axis ? Math.round(part) - Number(normal[index] > 0) : Math.floor(part)) + 0,
      )
  return { point, axis, normal, guess }
}

function byDepth(grid: VoxelGrid, { point, axis, normal, guess }: DrawnFace): CellFace {
  if (grid.get(...guess) !== 0) return { cell: guess, normal }

  // On the rim of a face, the point may lie a part of a pixel beyond it.
  let found: CellFace = null
  let least = Infinity
  const around = (step: number): Cell => mapCell(guess, (part, index) => (index === axis ? part : part + step))
  forEachIn({ min: around(-2), max: around(2) }, (...cell) => {
    const distance = Math.hypot(...mapCell(cell, (part, index) => (index === axis ? 0 : part + 0.5 - point[index])))
    if (distance >= least || grid.get(...cell) === 0) return
    least = distance
    found = { cell, normal }
  })
  return found
}

/** The ray also meets cells that are cut away, by a Section or the near plane. The hit is then on some other face. */
function byRay(grid: VoxelGrid, meshes: ChunkMeshes, hit: Hit): CellFace {
  const { reach } = meshes.pickOptions
  const ray = hit.ray.clone().applyMatrix4(meshes.matrixWorld.clone().invert())
  const found = raycastVoxels(grid, ray, reach)
  if (!found) return null
  const point = meshes.worldToLocal(hit.point.clone())
  const isOnFace = found.normal.some(
    (part, axis) => part !== 0 && Math.abs(point.getComponent(axis) - found.cell[axis]! - Number(part > 0)) < ON_FACE,
  )
  // From inside a voxel that is not cut away, the hit is on the back of a face.
  const before = mapCell(point.clone().addScaledVector(ray.direction, -ON_FACE).toArray(), Math.floor)
  const isFromInside = found.distance === 0 && grid.get(...before) !== 0
  if ((isOnFace || isFromInside) && !hit.cap) return found
  if (point.distanceTo(ray.origin) > reach) return null
  // As a proxy the grid has two sides, so a cut without caps opens the backs of its faces.
  const face = drawnFaceOf(meshes, hit)
  const nearSide = mapCell(face.guess, (part, axis) => part + face.normal[axis])
  const isOnBack = !hit.cap && grid.get(...face.guess) === 0 && grid.get(...nearSide) !== 0
  return isOnBack ? { cell: nearSide, normal: [0, 0, 0] } : byDepth(grid, face)
}

/** The voxel of a hit on `<Voxels>`, by that component's method. `null` for any other hit, or beyond its reach. */
export function voxelAt(hit: Hit | null): VoxelHit | null {
  const meshes = hit?.object instanceof ChunkMesh ? hit.object.owner : null
  if (!hit || !meshes?.grid) return null
  const { grid, pickOptions } = meshes
  const found = pickOptions.method === 'ray' ? byRay(grid, meshes, hit) : byDepth(grid, drawnFaceOf(meshes, hit))
  if (!found) return null
  const { cell, normal } = found
  return { cell, face: normal, adjacent: mapCell(cell, (part, axis) => part + normal[axis]), value: grid.get(...cell) }
}

/** `add` puts a voxel against the clicked face. `remove` and `paint` change the clicked voxel. */
export type VoxelTool = 'add' | 'remove' | 'paint'

/** What a tool does to a voxel; `null` when that is nothing. */
export function editFor(grid: VoxelGrid, tool: VoxelTool, voxel: VoxelHit, value: number): VoxelEdit | null {
  const cell = tool === 'add' ? voxel.adjacent : voxel.cell
  const before = grid.get(...cell)
  const after = tool === 'remove' ? 0 : value
  return before === after || (tool === 'add' && before !== 0) ? null : { cell, before, after }
}

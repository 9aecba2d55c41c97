import { Group, Mesh } from 'three'
import type { Material } from 'three'
import type { SolidGroup } from '../core/caps.ts'
import type { VoxelStyle } from './VoxelStyle.ts'
import { cellsOf, chunkKey, chunksOf, forEachIn, mapCell } from './cells.ts'
import type { Cell, CellBox } from './cells.ts'
import { chunkGeometry } from './chunkGeometry.ts'
import { chunksFacing } from './chunksFacing.ts'
import { greedyFaces } from './greedyFaces.ts'
import { ChunkPaint } from './ChunkPaint.ts'
import { CHUNKS } from './VoxelGrid.ts'
import type { VoxelGrid } from './VoxelGrid.ts'

/** How `voxelAt` finds the cell of a hit: the `method` and `reach` props of `<Voxels>`. */
export interface VoxelPickOptions {
  method: 'depth' | 'ray'
  /** In cells, for the ray. */
  reach: number
}

/** The merged faces of one chunk. */
export class ChunkMesh extends Mesh {
  /** Kept after the chunk is meshed again, because a hit that was being read still names this mesh. */
  owner: ChunkMeshes | null = null
}

/** A mesh for each chunk of a grid, in the grid's own space. */
export class ChunkMeshes extends Group implements SolidGroup {
  readonly holdsOneSolid = true
  grid: VoxelGrid | null = null
  pickOptions: VoxelPickOptions = { method: 'depth', reach: 0 }
  private style: VoxelStyle | null = null
  private material: Material | null = null
  /** The values that were cut-outs when the chunks were last meshed. */
  private cutouts: ReadonlySet<number> = new Set()
  private readonly meshes = new Map<number, { mesh: Mesh; paint: ChunkPaint }>()
  private readonly changed = new Map<number, Cell>()

  /** Shows the grid until the returned function is called. */
  show(grid: VoxelGrid, requestFrame: () => void): () => void {
    this.grid = grid
    for (const { at } of grid[CHUNKS].all()) this.changed.set(chunkKey(...at), at)
    requestFrame()
    const unsubscribe = grid.subscribe((box) => {
      this.markChanged(box)
      requestFrame()
    })
    return () => {
      unsubscribe()
      this.changed.clear()
      for (const key of this.meshes.keys()) this.drop(key)
    }
  }

  /** Must be called before the first frame. The meshes stay, unless the style changes which faces they have. */
  setStyle(style: VoxelStyle, material: Material): void {
    this.style = style
    if (material !== this.material) for (const { mesh } of this.meshes.values()) mesh.material = material
    this.material = material
  }

  /** three calls this before each frame, and the picker before each pick. */
  override updateMatrixWorld(force?: boolean): void {
    if (this.style && this.style.cutouts !== this.cutouts) this.changeCutouts(this.style.cutouts)
    for (const [key, at] of this.changed) this.remesh(key, at)
    this.changed.clear()
    for (const { mesh, paint } of this.meshes.values()) {
      paint.apply(this.style!)
      mesh.castShadow = this.castShadow
      mesh.receiveShadow = this.receiveShadow
    }
    super.updateMatrixWorld(force)
  }

  private changeCutouts(cutouts: ReadonlySet<number>): void {
    const before = this.cutouts
    this.cutouts = cutouts
    const values = [...before, ...cutouts].filter((value) => before.has(value) !== cutouts.has(value))
    if (values.length === 0 || this.meshes.size === 0) return
    for (const { at } of chunksFacing(this.grid![CHUNKS], values)) this.changed.set(chunkKey(...at), at)
  }

  /** Only cells that share a face hide each other, so the box grows along one axis at a time. */
  private markChanged({ min, max }: CellBox): void {
    for (const grown of [0, 1, 2]) {
      const box = {
        min: mapCell(min, (part, axis) => part - Number(axis === grown)),
        max: mapCell(max, (part, axis) => part + Number(axis === grown)),
      }
      forEachIn(chunksOf(box), (...at) => this.changed.set(chunkKey(...at), at))
    }
  }

  private remesh(key: number, at: Cell): void {
    const chunks = this.grid![CHUNKS]
    const chunk = chunks.at(...at)
    const faces = chunk ? greedyFaces(chunks, chunk, this.cutouts) : []
    this.drop(key)
    if (faces.length === 0) return
    const mesh = new ChunkMesh(chunkGeometry(faces), this.material!)
    const paint = new ChunkPaint(mesh.geometry, faces)
    paint.apply(this.style!)
    mesh.owner = this
    // An anchor finds its mesh by name. The order changes with each edit.
    mesh.name = `Chunk ${at.join(' ')}`
    mesh.position.fromArray(cellsOf(at).min)
    mesh.updateMatrix()
    mesh.matrixAutoUpdate = false
    this.meshes.set(key, { mesh, paint })
    this.add(mesh)
  }

  private drop(key: number): void {
    this.meshes.get(key)?.mesh.removeFromParent().geometry.dispose()
    this.meshes.delete(key)
  }
}

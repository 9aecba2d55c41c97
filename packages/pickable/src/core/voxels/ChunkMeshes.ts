import { Group, Mesh } from 'three'
import type { Material } from 'three'
import type { VoxelStyle } from './VoxelStyle.ts'
import { cellsOf, chunkKey, chunksOf, forEachIn, mapCell } from './cells.ts'
import type { Cell, CellBox } from './cells.ts'
import { chunkGeometry } from './chunkGeometry.ts'
import { greedyFaces } from './greedyFaces.ts'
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
export class ChunkMeshes extends Group {
  grid: VoxelGrid | null = null
  pickOptions: VoxelPickOptions = { method: 'depth', reach: 0 }
  private style: VoxelStyle | null = null
  private material: Material | null = null
  private readonly meshes = new Map<number, Mesh>()
  private readonly changed = new Map<number, Cell>()

  /** Shows the grid until the returned function is called, which also disposes of the material. */
  show(grid: VoxelGrid, style: VoxelStyle, material: Material, requestFrame: () => void): () => void {
    this.grid = grid
    this.style = style
    this.material = material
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
      material.dispose()
    }
  }

  /** three calls this before each frame, and the picker before each pick. */
  override updateMatrixWorld(force?: boolean): void {
    for (const [key, at] of this.changed) this.remesh(key, at)
    this.changed.clear()
    for (const mesh of this.children) {
      mesh.castShadow = this.castShadow
      mesh.receiveShadow = this.receiveShadow
    }
    super.updateMatrixWorld(force)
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
    const faces = chunk ? greedyFaces(chunks, chunk, this.style!.cutouts) : []
    this.drop(key)
    if (faces.length === 0) return
    const mesh = new ChunkMesh(chunkGeometry(faces, this.style!), this.material!)
    mesh.owner = this
    mesh.position.fromArray(cellsOf(at).min)
    mesh.updateMatrix()
    mesh.matrixAutoUpdate = false
    this.meshes.set(key, mesh)
    this.add(mesh)
  }

  private drop(key: number): void {
    this.meshes.get(key)?.removeFromParent().geometry.dispose()
    this.meshes.delete(key)
  }
}

import type { Color, Material, Object3D, Plane } from 'three'
import type { Drawable } from '../core/drawables.ts'
import { sameStamp } from '../core/scene/culling/Memo.ts'
import { capKindOf, CapMesh } from './CapMesh.ts'
import type { CutFace } from './cutFaces.ts'
import { PlaneFrame } from './geometry/PlaneFrame.ts'
import { rankRegions } from './geometry/rankRegions.ts'

/** Faces that one mesh draws. */
interface Batch {
  faces: CutFace[]
  rank: number
  cap?: CapMesh
  /** Of the kind of mesh that it has. */
  key?: string
}

interface InPlane {
  lists: readonly (readonly CutFace[])[]
  /** By the first of their faces. */
  batches: Map<CutFace, Batch>
}

function batchesOf(faces: readonly CutFace[]): Batch[] {
  const ranks = rankRegions(faces)
  const batches = new Map<string, Batch>()
  for (const face of faces) {
    const rank = ranks.get(face)!
    const key = `${face.mesh.id} ${(face.material as Material & { id: number }).id} ${rank}`
    if (!batches.get(key)?.faces.push(face)) batches.set(key, { faces: [face], rank })
  }
  return [...batches.values()]
}

/** The meshes that show one Section's cut faces. They are used again and again, so that a moving plane builds no shader. */
export class Caps {
  private readonly group: Object3D
  private readonly byPlane = new Map<Plane, InPlane>()
  private readonly bySolid = new Map<Drawable, CapMesh[]>()
  private readonly spare = new Map<string, CapMesh[]>()

  /** `group` is the Section's own. */
  constructor(group: Object3D) {
    this.group = group
  }

  of(solid: Drawable): readonly CapMesh[] {
    return this.bySolid.get(solid) ?? []
  }

  /** With no `color`, each has its solid's. Says whether any cap has come or gone. */
  show(faces: ReadonlyMap<Plane, InPlane['lists']>, color: Color | undefined): boolean {
    const { group, byPlane, bySolid } = this
    // The Section may be in a group that moves, and its planes are in world space.
    group.matrixAutoUpdate = false
    group.matrix.copy(group.parent!.matrixWorld).invert()
    group.updateMatrixWorld(true)
    let hasChanged = false
    for (const plane of [...byPlane.keys()].filter((one) => !faces.has(one))) {
      hasChanged = this.regroup(plane, []) || hasChanged
      byPlane.delete(plane)
    }
    for (const [plane, lists] of faces) hasChanged = this.regroup(plane, lists) || hasChanged
    bySolid.clear()
    for (const [plane, { batches }] of byPlane) {
      for (const batch of batches.values()) {
        const cap = this.capFor(batch, plane, !color)
        cap.follow(color)
        if (!bySolid.get(cap.solid)?.push(cap)) bySolid.set(cap.solid, [cap])
      }
    }
    return hasChanged
  }

  /** Frees everything. It can still be used. */
  dispose(): void {
    for (const plane of this.byPlane.keys()) this.regroup(plane, [])
    for (const cap of [...this.spare.values()].flat()) {
      cap.material.dispose()
      // A WebGPURenderer keeps buffers for each object until then.
      cap.dispatchEvent({ type: 'dispose' } as never)
    }
    for (const known of [this.byPlane, this.bySolid, this.spare]) known.clear()
  }

  private regroup(plane: Plane, lists: InPlane['lists']): boolean {
    const before = this.byPlane.get(plane) ?? { lists: [], batches: new Map<CutFace, Batch>() }
    if (sameStamp(before.lists, lists)) return false
    const batches = batchesOf(lists.flat()).map((batch) => {
      const known = before.batches.get(batch.faces[0]!)
      if (known?.rank !== batch.rank || !sameStamp(known.faces, batch.faces)) return batch
      before.batches.delete(batch.faces[0]!)
      return known
    })
    for (const batch of before.batches.values()) this.release(batch)
    this.byPlane.set(plane, { lists, batches: new Map(batches.map((batch) => [batch.faces[0]!, batch])) })
    return true
  }

  private capFor(batch: Batch, plane: Plane, hasOwnColor: boolean): CapMesh {
    const kind = capKindOf(batch.faces[0]!.material, hasOwnColor)
    const key = [
      kind.Material.name,
      kind.map?.id,
      kind.transparent,
      hasOwnColor,
      batch.rank,
      batch.faces[0]!.item === undefined,
    ].join()
    if (batch.cap && batch.key === key) return batch.cap
    this.release(batch)
    const cap = this.spare.get(key)?.pop() ?? new CapMesh(kind)
    this.group.add(cap)
    cap.setRank(batch.rank)
    cap.fill(batch.faces, new PlaneFrame(plane), hasOwnColor)
    return Object.assign(batch, { cap, key }).cap
  }

  private release({ cap, key }: Batch): void {
    cap?.empty()
    if (cap && !this.spare.get(key!)?.push(cap)) this.spare.set(key!, [cap])
  }
}

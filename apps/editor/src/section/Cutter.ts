import {
  Box3,
  DataTexture,
  DoubleSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  Matrix4,
  Plane,
  Quaternion,
  RepeatWrapping,
  Vector3,
  type Material,
  type Mesh,
  type Object3D,
  type Side,
  type SkinnedMesh,
} from 'three'
import { CutFace } from './CutFace.ts'
import { regionsOf } from './loops.ts'
import { segmentsOf } from './segments.ts'

/** One import. */
export interface CutTarget {
  object: Object3D
  /** Whether it gets cut faces. */
  isFilled: boolean
  /** Whether its faces show from behind, as they must wherever there is no cut face. */
  showsInside: boolean
}

/** How many lines of hatching would cross a whole part. */
const LINES = 16

function hatchingTexture(): DataTexture {
  const texels = Uint8Array.from({ length: 64 }, (_, at) => (at < 12 && at % 4 < 3 ? 110 : 255))
  const texture = new DataTexture(texels, 16, 1)
  return Object.assign(texture, {
    wrapS: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  })
}

/** All that a part's cut depends on, apart from the plane. */
function poseOf(meshes: readonly Mesh[]): number[] {
  return meshes.flatMap((mesh) => [
    mesh.geometry.id,
    ...mesh.matrixWorld.elements,
    ...(mesh.morphTargetInfluences ?? []),
    ...((mesh as Partial<SkinnedMesh>).skeleton?.bones.flatMap((bone) => bone.matrixWorld.elements) ?? []),
  ])
}

function sizeOf(meshes: readonly Mesh[]): number {
  const box = new Box3()
  for (const { geometry, matrixWorld } of meshes) {
    if (!geometry.boundingBox) geometry.computeBoundingBox()
    box.union(geometry.boundingBox!.clone().applyMatrix4(matrixWorld))
  }
  return box.min.distanceTo(box.max)
}

function setSide(material: Material, side: Side): void {
  if (material.side !== side) Object.assign(material, { side, needsUpdate: true })
}

/** Clips things by a plane, and closes their solids. Their own materials do the clipping, so picks and shadows follow. */
export class Cutter {
  private readonly planes = [new Plane()]
  private readonly hatching = hatchingTexture()
  /** The materials that it has changed, with the side that each had. */
  private readonly clipped = new Map<Material, Side>()
  private readonly cuts = new Map<Object3D, { inputs: number[]; face: CutFace | null }>()

  /** Call before each frame. `parts` holds the objects that are picked by themselves. */
  update(plane: Plane, targets: readonly CutTarget[], parts: ReadonlySet<Object3D>): void {
    this.planes[0]!.copy(plane)
    const solids = new Map<Object3D, Mesh[]>()
    const visit = (object: Object3D, owner: Object3D, target: CutTarget): void => {
      if (object instanceof CutFace || !object.visible) return
      const part = parts.has(object) ? object : owner
      const mesh = object as Mesh
      const materials = [mesh.material ?? []].flat()
      for (const material of materials) this.clip(material, target.showsInside)
      // Glass stays open, or it would hide what it is there to show.
      if (target.isFilled && mesh.isMesh && materials.some(({ transparent, opacity }) => !transparent || opacity === 1))
        (solids.get(part) ?? solids.set(part, []).get(part)!).push(mesh)
      for (const child of object.children) visit(child, part, target)
    }
    for (const target of targets) {
      // Voxels are meshed here too.
      target.object.updateMatrixWorld()
      visit(target.object, target.object, target)
    }
    for (const part of this.cuts.keys()) if (!solids.has(part)) this.drop(part)
    for (const [part, meshes] of solids) this.close(part, meshes)
  }

  /** Leaves the things as they were. It can be used again. */
  restore(): void {
    for (const [material, side] of this.clipped) {
      Object.assign(material, { clippingPlanes: null, clipShadows: false })
      setSide(material, side)
    }
    this.clipped.clear()
    for (const part of this.cuts.keys()) this.drop(part)
    this.hatching.dispose()
  }

  private clip(material: Material, showsInside: boolean): void {
    if (this.clipped.has(material)) return
    this.clipped.set(material, material.side)
    Object.assign(material, { clippingPlanes: this.planes, clipShadows: true })
    if (showsInside) setSide(material, DoubleSide)
  }

  private close(part: Object3D, meshes: readonly Mesh[]): void {
    const plane = this.planes[0]!
    const inputs = [...plane.normal, plane.constant, ...part.matrixWorld.elements, ...poseOf(meshes)]
    const before = this.cuts.get(part)
    if (before?.inputs.length === inputs.length && inputs.every((value, at) => value === before.inputs[at])) return

    const facing = new Quaternion().setFromUnitVectors(new Vector3(0, 0, -1), plane.normal)
    const planeToWorld = new Matrix4().compose(plane.coplanarPoint(new Vector3()), facing, new Vector3(1, 1, 1))
    const regions = regionsOf(segmentsOf(meshes, planeToWorld.clone().invert()))
    if (regions.length === 0) before?.face?.free()
    const face = regions.length === 0 ? null : (before?.face ?? new CutFace(this.hatching))
    face?.takeColorOf([meshes[0]!.material].flat()[0]!)
    face?.fill(part, regions, planeToWorld, sizeOf(meshes) / LINES)
    this.cuts.set(part, { inputs, face })
  }

  private drop(part: Object3D): void {
    this.cuts.get(part)?.face?.free()
    this.cuts.delete(part)
  }
}

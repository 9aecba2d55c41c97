import { PropertyBinding, Skeleton } from 'three'
import type { AnimationClip, BatchedMesh, Bone, EventDispatcher, InstancedMesh, Light, LOD, Object3D } from 'three'
import { isSkin } from '../core/skinBounds.ts'
import { completeClone } from './completeClone.ts'
import type { Copies } from './completeClone.ts'

/** three copies `userData` through JSON, which throws for a cycle and writes out any object that it refers to. */
function cloneWithoutUserData(source: Object3D): Object3D {
  const userData = new Map<Object3D, Object3D['userData']>()
  source.traverse((object) => {
    if (Object.keys(object.userData).length === 0) return
    userData.set(object, object.userData)
    object.userData = {}
  })
  try {
    return source.clone()
  } catch (cause) {
    throw new Error(
      `This model already has a parent, so <PickableModel> must show a copy, but its clone() failed: ${String(cause)}`,
      { cause },
    )
  } finally {
    for (const [object, data] of userData) object.userData = data
  }
}

/** The clone of each child. A LOD clones its levels alone, and a class may add children of its own before the clones. */
function clonedChildren(original: Object3D, clone: Object3D): (Object3D | undefined)[] {
  if (!(original as LOD).isLOD)
    return clone.children.slice(Math.max(0, clone.children.length - original.children.length))
  const levels = new Map((original as LOD).levels.map(({ object }, at) => [object, (clone as LOD).levels[at]?.object]))
  return original.children.map((child) => levels.get(child) ?? clone.add(cloneWithoutUserData(child)).children.at(-1))
}

/** A model's objects again, with skeletons of their own. Geometries, materials and textures are shared. */
export class ModelCopy {
  readonly root: Object3D
  private readonly copies = new Map<Object3D, Object3D>()
  private readonly skeletons = new Map<Skeleton, Skeleton>()

  constructor(source: Object3D, animations: readonly AnimationClip[]) {
    this.root = cloneWithoutUserData(source)
    this.pair(source, this.root)
    const animated = new Set(
      animations.flatMap(({ tracks }) => tracks.map(({ name }) => PropertyBinding.parseTrackName(name).nodeName)),
    )
    const copied: Copies = new Map(this.copies)
    for (const [original, copy] of this.copies) {
      // A track finds a nameless node by its uuid, which a copy does not keep. A name does as well.
      if (!copy.name && animated.has(original.uuid)) copy.name = original.uuid
      if (isSkin(copy)) copy.skeleton = this.copyOfSkeleton(copy.skeleton)
      // Meshes that share their instances' matrices still do.
      const [{ instanceMatrix }, mesh] = [original as Partial<InstancedMesh>, copy as InstancedMesh]
      if (instanceMatrix && !copied.has(instanceMatrix)) copied.set(instanceMatrix, mesh.instanceMatrix)
      if (instanceMatrix) mesh.instanceMatrix = copied.get(instanceMatrix) as InstancedMesh['instanceMatrix']
      completeClone(original, copy, copied)
    }
  }

  copyOf<Kind extends Object3D>(original: Kind): Kind | undefined {
    return this.copies.get(original) as Kind | undefined
  }

  /** Frees what the copy alone holds on the GPU. It cannot be drawn again. */
  dispose(): void {
    for (const skeleton of this.skeletons.values()) skeleton.dispose()
    for (const copy of this.copies.values()) {
      const { isInstancedMesh, isBatchedMesh, isLight } = copy as Partial<InstancedMesh & BatchedMesh & Light>
      if (isInstancedMesh || isBatchedMesh || isLight) (copy as InstancedMesh | BatchedMesh | Light).dispose()
      // Another class's `dispose` may free what it shares with the original. The renderer needs only to hear.
      else (copy as unknown as EventDispatcher<{ dispose: object }>).dispatchEvent({ type: 'dispose' })
    }
  }

  private pair(original: Object3D, copy: Object3D | undefined): void {
    if (!copy) return
    this.copies.set(original, copy)
    const clones = clonedChildren(original, copy)
    original.children.forEach((child, at) => this.pair(child, clones[at]))
  }

  private copyOfSkeleton(original: Skeleton): Skeleton {
    let copy = this.skeletons.get(original)
    if (!copy) {
      const bones = original.bones.map((bone): Bone => this.copyOf(bone) ?? bone)
      this.skeletons.set(original, (copy = new Skeleton(bones, [...original.boneInverses])))
    }
    return copy
  }
}

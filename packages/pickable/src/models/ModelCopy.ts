import { PropertyBinding } from 'three'
import type { AnimationClip, InstancedMesh, Object3D, Skeleton, SkinnedMesh, SpotLight } from 'three'

/** A model's objects again, with skeletons of their own. Geometries, materials and textures are shared. */
export class ModelCopy {
  readonly root: Object3D
  private readonly copies = new Map<Object3D, Object3D>()
  private readonly skeletons = new Map<Skeleton, Skeleton>()

  constructor(source: Object3D, animations: readonly AnimationClip[]) {
    try {
      this.root = source.clone()
    } catch (cause) {
      throw new Error(
        `This model already has a parent, so <PickableModel> must show a copy, but its clone() failed: ${String(cause)}`,
        { cause },
      )
    }
    this.pair(source, this.root)
    const animated = new Set(
      animations.flatMap(({ tracks }) => tracks.map(({ name }) => PropertyBinding.parseTrackName(name).nodeName)),
    )
    for (const [original, copy] of this.copies) {
      // A track finds a nameless node by its uuid, which a copy does not keep. A name does as well.
      if (!copy.name && animated.has(original.uuid)) copy.name = original.uuid
      const { skeleton, target } = original as Partial<SkinnedMesh> & Partial<Pick<SpotLight, 'target'>>
      if (skeleton) (copy as SkinnedMesh).skeleton = this.copyOfSkeleton(skeleton)
      if (target && this.copies.has(target)) (copy as SpotLight).target = this.copies.get(target)!
    }
  }

  copyOf<Kind extends Object3D>(original: Kind): Kind | undefined {
    return this.copies.get(original) as Kind | undefined
  }

  /** Frees what the copy alone holds on the GPU. It can still be drawn again. */
  dispose(): void {
    for (const skeleton of this.skeletons.values()) skeleton.dispose()
    for (const copy of this.copies.values())
      if ((copy as InstancedMesh).isInstancedMesh) (copy as InstancedMesh).dispose()
  }

  private pair(original: Object3D, copy: Object3D | undefined): void {
    if (!copy) return
    this.copies.set(original, copy)
    original.children.forEach((child, at) => this.pair(child, copy.children[at]))
  }

  private copyOfSkeleton(original: Skeleton): Skeleton {
    let copy = this.skeletons.get(original)
    if (!copy) {
      this.skeletons.set(original, (copy = original.clone()))
      copy.bones = original.bones.map((bone) => this.copyOf(bone) ?? bone)
    }
    return copy
  }
}

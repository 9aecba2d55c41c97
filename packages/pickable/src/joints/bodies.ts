import { Group, Quaternion, Vector3 } from 'three'
import type { Matrix4, Object3D, SkinnedMesh } from 'three'
import { editEventsOf } from '../core/edits.ts'
import { announceMove } from '../core/scene/culling/ContentWatch.ts'
import type { SelfComposed } from '../core/scene/culling/placeSphere.ts'
import { refreshSkin, skinsMovedBy } from '../core/skinBounds.ts'
import { inheritedMatrix } from './inherit.ts'
import type { Inherit } from './inherit.ts'
import { applyMotion } from './shape.ts'
import type { JointShape } from './shape.ts'

/** A joint's coordinates and their present values. */
export interface Motion {
  readonly shape: JointShape
  readonly values: readonly number[]
}

/** What a joint moves. Its matrix is `T(position) T(pivot) R S Motion T(-pivot)`. */
export interface JointBody {
  readonly object: Object3D
  /** Where it is attached to its parent. */
  readonly anchor: Vector3
  /** The joint whose values it follows. Call `moved` after they change. */
  joint: Motion | null
  /** `null` when it inherits everything. */
  inherit: Inherit | null
  /** `T(position) T(pivot) R S`: the frame that the joint's axis is given in. */
  restMatrix(into: Matrix4): Matrix4
  moved(): void
}

type Rest = Pick<Object3D, 'position' | 'quaternion' | 'scale'>

function composeRest({ position, quaternion, scale }: Rest, joint: Motion | null, into: Matrix4): Matrix4 {
  const m = into.compose(position, quaternion, scale).elements
  if (!joint) return into
  const { pivot } = joint.shape
  m[12] += pivot.x
  m[13] += pivot.y
  m[14] += pivot.z
  return into
}

/** A joint's own group. `position`, `rotation` and `scale` stay its rest frame, and only `matrix` moves. */
export class JointGroup extends Group implements JointBody, SelfComposed {
  joint: Motion | null = null
  inherit: Inherit | null = null

  get object(): Object3D {
    return this
  }

  get anchor(): Vector3 {
    return this.position
  }

  get isSelfComposed(): boolean {
    return this.inherit === null
  }

  restMatrix(into: Matrix4): Matrix4 {
    return composeRest(this, this.joint, into)
  }

  moved(): void {
    this.updateMatrix()
    announceMove(this)
  }

  override updateMatrix(): void {
    const { matrix, inherit, parent, joint } = this
    this.restMatrix(matrix)
    if (joint) applyMotion(joint.shape, joint.values, matrix)
    if (inherit && parent) {
      matrix.premultiply(inheritedMatrix(parent.matrixWorld, this.position, inherit))
      matrix.premultiply(parent.matrixWorld.clone().invert())
    }
    this.matrixWorldNeedsUpdate = true
  }

  override copy(source: this, recursive?: boolean): this {
    this.joint = source.joint && { shape: source.joint.shape, values: [...source.joint.values] }
    this.inherit = source.inherit
    return super.copy(source, recursive)
  }
}

/** An object of the app's that it asked a joint to drive, such as a bone. How it stood is the rest frame. */
export class DrivenObject implements JointBody {
  readonly object: Object3D
  joint: Motion | null = null
  inherit: Inherit | null = null
  private readonly rest: Rest = { position: new Vector3(), quaternion: new Quaternion(), scale: new Vector3() }
  /** Found once, because a pose moves many joints in each frame. */
  private skins = new Map<SkinnedMesh, number[]>()

  constructor(object: Object3D) {
    this.object = object
  }

  get anchor(): Vector3 {
    return this.rest.position
  }

  /** Returns the function that puts the object back as it stood. */
  takeOver(): () => void {
    const events = editEventsOf(this.object)
    let putBack = this.readRest()
    const pause = ({ resumes }: { resumes: (() => void)[] }): void => {
      putBack()
      resumes.push(() => {
        putBack = this.readRest()
        if (this.joint) this.moved()
      })
    }
    events.addEventListener('pickable:rest', pause)
    this.skins = skinsMovedBy([this.object])
    for (const skin of this.skins.keys()) refreshSkin(skin)
    return () => {
      events.removeEventListener('pickable:rest', pause)
      putBack()
      for (const skin of this.skins.keys()) refreshSkin(skin)
    }
  }

  private readRest(): () => void {
    const { object, rest } = this
    const copy = (from: Rest, to: Rest): void => {
      to.position.copy(from.position)
      to.quaternion.copy(from.quaternion)
      to.scale.copy(from.scale)
    }
    const matrix = object.matrix.clone()
    if (object.matrixAutoUpdate) copy(object, rest)
    else matrix.decompose(rest.position, rest.quaternion, rest.scale)
    return () => {
      copy(rest, object)
      object.matrix.copy(matrix)
      object.matrixWorldNeedsUpdate = true
      announceMove(object)
    }
  }

  restMatrix(into: Matrix4): Matrix4 {
    return composeRest(this.rest, this.joint, into)
  }

  moved(): void {
    const { object } = this
    const { shape, values } = this.joint!
    applyMotion(shape, values, this.restMatrix(object.matrix)).decompose(
      object.position,
      object.quaternion,
      object.scale,
    )
    // An uneven scale would shear, which the object cannot hold; it keeps its own scale instead.
    object.scale.copy(this.rest.scale)
    object.quaternion.normalize()
    object.matrixWorldNeedsUpdate = true
    announceMove(object)
    for (const [skin, bones] of this.skins) refreshSkin(skin, bones)
  }
}

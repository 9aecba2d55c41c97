import type { Matrix4, Object3D } from 'three'
import { assertFinite } from '../core/store/pose.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { MountedJoint } from './MountedJoint.ts'
import type { JointDefinition, Mimic, MoveListener } from './MountedJoint.ts'
import type { JointShape } from './shape.ts'

export function mimicOf(
  id: string,
  shape: JointShape,
  prefix: string,
  mimic: Mimic | undefined,
): Required<Mimic> | null {
  if (!mimic) return null
  const { joint, multiplier = 1, offset = 0 } = mimic
  if (typeof joint !== 'string' || shape.coordinates.length !== 1) {
    throw new TypeError(
      `Joint "${id}" cannot mimic: it must be revolute or prismatic, and name its leader as { joint: 'id' }.`,
    )
  }
  assertFinite(`${id} (mimic multiplier)`, multiplier)
  assertFinite(`${id} (mimic offset)`, offset)
  return { joint: prefix + joint, multiplier, offset }
}

/** The mounted joints of one store, by id, pose key and object. It also moves mimic joints after their leaders. */
export class Joints implements MoveListener {
  private readonly store: PickingStore
  private readonly byKey = new Map<string, MountedJoint>()
  private readonly byId = new Map<string, MountedJoint>()
  private readonly byObject = new Map<Object3D, MountedJoint>()
  private readonly followers = new Map<string, Set<MountedJoint>>()

  constructor(store: PickingStore) {
    this.store = store
  }

  get size(): number {
    return this.byId.size
  }

  get(id: string): MountedJoint | undefined {
    return this.byId.get(id)
  }

  at(object: Object3D): MountedJoint | undefined {
    return this.byObject.get(object)
  }

  all(): Iterable<MountedJoint> {
    return this.byId.values()
  }

  /** The joint that has this pose key, and which of its coordinates that is. */
  findCoordinate(key: string): { joint: MountedJoint; coordinate: number } | null {
    const joint = this.byKey.get(key)
    return joint && joint.values.length > 0 ? { joint, coordinate: joint.keys.indexOf(key) } : null
  }

  /** A duplicate, which does not own its id, stays where it starts and is not registered. */
  mount(
    definition: JointDefinition,
    ownsId: boolean,
    requestFrame: () => void,
  ): { joint: MountedJoint; unmount(): void } {
    const { registry } = internalsOf(this.store)
    const poses = internalsOf(this.store).poses
    const { id, body, mimic } = definition
    if (ownsId) this.assertNoCycle(definition)
    const joint = new MountedJoint(poses, definition, this, requestFrame)
    requestFrame()
    if (!ownsId) return { joint, unmount: () => {} }

    const unbind = poses.bind(joint)
    this.byId.set(id, joint)
    this.byObject.set(body.object, joint)
    for (const key of joint.keys) this.byKey.set(key, joint)
    if (mimic) {
      this.followers.set(mimic.joint, (this.followers.get(mimic.joint) ?? new Set()).add(joint))
      joint.move(0, joint.mimicValue(poses.valueOf(mimic.joint) ?? 0))
    } else joint.values.forEach((value, at) => this.moveFollowers(joint.keys[at]!, value))
    registry.touch(id)
    const unmount = (): void => {
      unbind()
      this.byId.delete(id)
      this.byObject.delete(body.object)
      for (const key of joint.keys) this.byKey.delete(key)
      const followers = mimic && this.followers.get(mimic.joint)
      if (followers?.delete(joint) && followers.size === 0) this.followers.delete(mimic!.joint)
    }
    return { joint, unmount }
  }

  moved(joint: MountedJoint, coordinate: number): void {
    if (this.followers.size > 0 && this.byId.get(joint.id) === joint)
      this.moveFollowers(joint.keys[coordinate]!, joint.values[coordinate]!)
  }

  private moveFollowers(key: string, value: number): void {
    for (const follower of this.followers.get(key) ?? []) follower.move(0, follower.mimicValue(value))
  }

  private assertNoCycle({ id, mimic }: JointDefinition): void {
    const names = [id]
    for (let leader = mimic?.joint; leader !== undefined; leader = this.byKey.get(leader)?.mimic?.joint) {
      names.push(leader)
      if (leader === id)
        throw new Error(`These joints mimic each other in a cycle: ${names.map((name) => `"${name}"`).join(' -> ')}.`)
    }
  }
}

/** A mounted joint's matrix as it is now, relative to its parent or to the world. `null` when there is no such joint. */
export function jointTransform(store: PickingStore, id: string, space: 'local' | 'world' = 'world'): Matrix4 | null {
  const object = internalsOf(store).service(Joints).get(id)?.body.object
  if (!object) return null
  object.updateWorldMatrix(true, false)
  return (space === 'local' ? object.matrix : object.matrixWorld).clone()
}

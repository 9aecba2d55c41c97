import { findPickable } from '../core/store/findPickable.ts'
import type { PickableInfo } from '../core/store/findPickable.ts'
import { listPickables } from '../core/store/listPickables.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { Joints } from './Joints.ts'
import type { Mimic, MountedJoint } from './MountedJoint.ts'
import type { CoordinateName, JointType } from './shape.ts'

/** One number that a joint moves by, in radians or scene units. */
export interface JointCoordinate {
  /** Its key in the pose. */
  key: string
  /** `null` for the only coordinate of a revolute or prismatic joint. */
  name: CoordinateName | null
  kind: 'rotation' | 'translation'
  /** `-Infinity` when there is no limit. */
  min: number
  /** `Infinity` when there is no limit. */
  max: number
  /** What a reset goes back to, within the limits. */
  defaultValue: number
}

/** A mounted Joint. */
export interface JointInfo extends PickableInfo {
  type: JointType
  /** Empty for a fixed joint. */
  coordinates: readonly JointCoordinate[]
  /** Set when it follows another joint and so ignores writes. `joint` is the leader's full pose key. */
  mimic: Required<Mimic> | null
}

function jointInfo(info: PickableInfo, { shape, keys, defaults, mimic }: MountedJoint): JointInfo {
  const coordinates = shape.coordinates.map(({ name, kind, min, max }, at) => ({
    key: keys[at]!,
    name,
    kind,
    min,
    max,
    defaultValue: defaults[at]!,
  }))
  return { ...info, type: shape.type, coordinates, mimic: mimic && { ...mimic } }
}

/** Looks up a Joint by its full id. `null` if it is not mounted. */
export function findJoint(store: PickingStore, id: string): JointInfo | null {
  const joint = internalsOf(store).service(Joints).get(id)
  const info = joint && findPickable(store, id)
  return info ? jointInfo(info, joint) : null
}

/** Every mounted Joint, in the order of the scene graph. */
export function listJoints(store: PickingStore): JointInfo[] {
  const joints = internalsOf(store).service(Joints)
  if (joints.size === 0) return []
  return listPickables(store).flatMap((info) => {
    const joint = joints.get(info.id)
    return joint ? [jointInfo(info, joint)] : []
  })
}

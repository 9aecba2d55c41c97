import { Vector3 } from 'three'
import type { Object3D } from 'three'
import { SHEAR } from '../core/edits.ts'
import type { HeldShear } from '../core/edits.ts'
import { matrixOf, movedTo, transformOf } from './Transform.ts'
import type { Transform } from './Transform.ts'

// A part that is turned inside a stretched parent keeps its shape only with a shear in its own matrix, which position,
// quaternion and scale cannot say. Turning `matrixAutoUpdate` off would hold that too, but would make the object deaf
// to the app's props and animations.

interface Shear extends HeldShear {
  transform: Transform
}

type Sheared = Object3D & { [SHEAR]?: Shear }

/** A shear suits one rotation and one scale. The margin lets the app store these and write them back as angles. */
function stillHolds({ quaternion, scale }: Object3D, held: Transform): boolean {
  const dot = quaternion.toArray().reduce((sum, part, at) => sum + part * held.quaternion[at]!, 0)
  return Math.abs(Math.abs(dot) - 1) < 1e-10 && scale.distanceTo(new Vector3(...held.scale)) <= 1e-6 * scale.length()
}

function heldBy(object: Sheared): Transform | undefined {
  const shear = object[SHEAR]
  return shear && stillHolds(object, shear.transform) ? movedTo(shear.transform, object.position.toArray()) : undefined
}

function holdShear(object: Sheared, transform: Transform): void {
  const own = Object.getOwnPropertyDescriptor(object, 'updateMatrix')
  const { updateMatrix } = object
  function withShear(this: Object3D): void {
    updateMatrix.call(this)
    const held = heldBy(this)
    if (held) this.matrix.fromArray(held.matrix!)
  }
  Object.defineProperty(object, 'updateMatrix', { value: withShear, configurable: true, writable: true })
  object[SHEAR] = {
    transform,
    putOn: (other) => holdShear(other, transform),
    remove() {
      if (own) Object.defineProperty(object, 'updateMatrix', own)
      else Reflect.deleteProperty(object, 'updateMatrix')
      delete object[SHEAR]
    },
  }
}

export function readObject(object: Object3D): Transform {
  const { position, quaternion, scale, matrix, pivot } = object
  if (!object.matrixAutoUpdate) return transformOf(matrix, scale.toArray(), pivot)
  const { x, y, z, w } = quaternion
  return (
    structuredClone(heldBy(object)) ?? {
      position: position.toArray(),
      quaternion: [x, y, z, w],
      scale: scale.toArray(),
    }
  )
}

export function writeObject(object: Sheared, transform: Transform): void {
  object.position.fromArray(transform.position)
  object.scale.fromArray(transform.scale)
  // Writing a quaternion makes three choose the Euler angles anew.
  if (object.quaternion.toArray().some((part, at) => part !== transform.quaternion[at]))
    object.quaternion.fromArray(transform.quaternion)
  object.matrix.copy(matrixOf(transform, object.pivot))
  object.matrixWorldNeedsUpdate = true
  object[SHEAR]?.remove()
  // A copy, because the app is handed the same numbers.
  if (transform.matrix && object.matrixAutoUpdate) holdShear(object, structuredClone(transform))
}

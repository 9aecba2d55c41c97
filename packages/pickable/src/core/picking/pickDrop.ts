import { Plane, Vector3 } from 'three'
import { PickingError } from '../errors.ts'
import type { Hit } from '../store/hit.ts'
import type { Picker, PickOptions } from './Picker.ts'

export interface DropOptions extends PickOptions {
  /** The plane that a drop lands on if it hits no Pickable: y = 0 by default, or `null` for none. */
  plane?: Plane | null
}

/** Where something that is dropped on the view lands, in world space. */
export interface Drop {
  point: Vector3
  /** The surface's normal there, on the camera's side. */
  normal: Vector3
  /** The hit on a Pickable, or `null` if the drop landed on the plane. */
  hit: Hit | null
}

export const VIEW_SIZE: unique symbol = Symbol()

/** The library's own pickers know their view's size in CSS pixels. One that an app has written need not. */
export interface SizedPicker extends Picker {
  [VIEW_SIZE]?(): { width: number; height: number }
}

/**
 * Finds where in the scene a `drop`, `dragover` or pointer event lands: on the Pickable under it, or else on `plane`
 * (the ground, by default). Gives `null` outside the view, or if it misses both.
 */
export async function pickDrop(
  picker: Picker,
  event: { clientX: number; clientY: number },
  { plane = new Plane(new Vector3(0, 1, 0)), ...options }: DropOptions = {},
): Promise<Drop | null> {
  if (!picker?.coordinatesOf) {
    throw new PickingError('invalid-argument', 'pickDrop() takes a picker first, from usePicker() or createPicker().')
  }
  if (plane !== null && !plane.isPlane) {
    throw new PickingError('invalid-argument', `\`plane\` is a THREE.Plane, or null for none, not ${String(plane)}.`)
  }
  const [x, y] = picker.coordinatesOf(event)
  const size = (picker as SizedPicker)[VIEW_SIZE]?.()
  if (x < 0 || y < 0 || (size && (x >= size.width || y >= size.height))) return null
  // Before the read, during which the camera may move.
  const ray = picker.rayAt(x, y)
  const hit = await picker.pick(x, y, options)
  if (hit) return { point: hit.point.clone(), normal: hit.normal.clone(), hit }
  const point = plane && ray.intersectPlane(plane, new Vector3())
  if (!point) return null
  const normal = plane.normal.clone()
  return { point, normal: normal.dot(ray.direction) > 0 ? normal.negate() : normal, hit: null }
}

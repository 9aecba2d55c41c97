import { Plane, Vector3 } from 'three'
import type { Drop, DropOptions, Picker } from './Picker.ts'

/** The Pickable under an event, or else the plane. `size` is the view's, in CSS pixels. */
export async function dropAt(
  picker: Picker,
  size: { width: number; height: number },
  event: { clientX: number; clientY: number },
  { plane = new Plane(new Vector3(0, 1, 0)), ...options }: DropOptions = {},
): Promise<Drop | null> {
  const [x, y] = picker.coordinatesOf(event)
  if (x < 0 || y < 0 || x >= size.width || y >= size.height) return null
  const ray = picker.rayAt(x, y)
  const hit = await picker.pick(x, y, options)
  if (hit) return { point: hit.point.clone(), normal: hit.normal.clone(), hit }
  const point = plane && ray.intersectPlane(plane, new Vector3())
  if (!point) return null
  const normal = plane.normal.clone()
  return { point, normal: normal.dot(ray.direction) > 0 ? normal.negate() : normal, hit: null }
}

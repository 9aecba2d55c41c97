import { Ray, Vector3 } from 'three'
import type { Camera, Matrix4 } from 'three'
import type { Hit } from '../store/hit.ts'

/** A camera as it was when a pass was drawn. */
export interface Lens {
  projection: Matrix4
  toWorld: Matrix4
}

export function lensOf(camera: Camera): Lens {
  return { projection: camera.projectionMatrix.clone(), toWorld: camera.matrixWorldInverse.clone().invert() }
}

/** In view space, from the camera's plane. It uses no depth range, so it holds for every kind of depth buffer. */
function viewRay({ projection }: Lens, [normalX, normalY]: readonly [number, number]): Ray {
  const m = projection.elements
  const pointAt = (z: number): Vector3 => {
    const w = m[11] * z + m[15]
    const y = (normalY * w - m[9] * z - m[13]) / m[5]
    return new Vector3((normalX * w - m[4] * y - m[8] * z - m[12]) / m[0], y, z)
  }
  const origin = pointAt(0)
  return new Ray(origin, pointAt(-1).sub(origin).normalize())
}

/** The ray through a position in normalised coordinates. */
export function worldRay(lens: Lens, normalized: readonly [number, number]): Ray {
  return viewRay(lens, normalized).applyMatrix4(lens.toWorld)
}

/** Undoes the packing in the ID shader. `null` for a degenerate triangle. */
export function unpackNormal(packed: number): Vector3 | null {
  const x = ((packed << 16) >> 16) / 32767
  const y = (packed >> 16) / 32767
  const z = 1 - Math.abs(x) - Math.abs(y)
  return z < -0.01 ? null : new Vector3(x, y, z).normalize()
}

/** Below this cosine, half a pixel moves the point too far along the surface to trust its plane. */
const GRAZING = 0.02

export interface Sample {
  /** The pixel's centre, in normalised coordinates. */
  centre: readonly [number, number]
  /** The position that was asked about, when it lies in this pixel. */
  exact: readonly [number, number] | null
  viewZ: number
  /** In view space; `null` for points and lines. */
  normal: Vector3 | null
}

export function surfaceAt(lens: Lens, sample: Sample): Pick<Hit, 'point' | 'distance' | 'normal' | 'ray'> {
  let ray = viewRay(lens, sample.centre)
  let distance = sample.viewZ / ray.direction.z
  const normal = sample.normal ?? ray.direction.clone()
  if (normal.dot(ray.direction) > 0) normal.negate()
  if (sample.exact && -normal.dot(ray.direction) > GRAZING) {
    // Slide along the surface from the pixel's centre to the very position that was asked about.
    const onSurface = ray.at(distance, new Vector3())
    ray = viewRay(lens, sample.exact)
    distance = onSurface.sub(ray.origin).dot(normal) / ray.direction.dot(normal)
  }
  return {
    point: ray.at(distance, new Vector3()).applyMatrix4(lens.toWorld),
    distance,
    normal: normal.transformDirection(lens.toWorld),
    ray: ray.applyMatrix4(lens.toWorld),
  }
}

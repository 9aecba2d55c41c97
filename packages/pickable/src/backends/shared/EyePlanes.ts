import { Matrix4, Plane } from 'three'
import type { Camera } from 'three'
import { MOST_PLANES } from '../../core/backend/Cut.ts'
import { warn } from '../../core/errors.ts'
import { CameraSnapshot } from '../../core/scene/CameraSnapshot.ts'

/** A face that lies in a plane is kept, though rounding may put it beyond by this part of its distance from the eye. */
export const CUT_SLACK: number = 1e-5
/** Likewise, as a part of all that an orthographic camera sees. */
const PARALLEL_SLACK = 1e-6

/**
 * How many pixels a surface is kept beyond a plane. A shader drops whole pixels, and with multisampling that would leave
 * gaps along the rim of a cap.
 */
export const overlapFor = (samples: number | boolean): number => (samples ? 0.5 : 0)

const IDENTITY = new Matrix4()

/** The planes of Sections as a shader gets them: in eye space, a column each, and four to a matrix. */
export class EyePlanes {
  /** A column that is not in use keeps everything. */
  readonly matrices: Matrix4[] = Array.from({ length: MOST_PLANES / 4 }, () => new Matrix4())
  readonly toEye: Matrix4 = new Matrix4()
  /** How many of the matrices are in use. */
  count: number = 0

  private readonly projection = new Matrix4().makeScale(0, 0, 0)
  private readonly view = new Matrix4()
  private readonly worldToEye = new Matrix4()
  private planes: readonly Plane[] | undefined
  private hasWarned = false

  /** Cheap while both stay the same. With no camera, the planes stay in world space. */
  set(planes: readonly Plane[], camera: Camera | null): this {
    const { projectionMatrix = IDENTITY, matrixWorldInverse = IDENTITY } = camera ?? {}
    if (!this.projection.equals(projectionMatrix) || !this.view.equals(matrixWorldInverse)) {
      this.projection.copy(projectionMatrix)
      this.view.copy(matrixWorldInverse)
      const snapshot = camera && new CameraSnapshot(camera)
      this.worldToEye.copy(snapshot?.eyeToWorld ?? IDENTITY).invert()
      this.toEye.copy(snapshot?.projection ?? IDENTITY).invert()
    } else if (planes === this.planes) return this
    this.planes = planes
    this.count = Math.ceil(planes.length / 4)
    if (planes.length > MOST_PLANES && !this.hasWarned)
      warn(`Sections cut one thing by ${planes.length} planes. The limit is ${MOST_PLANES}, so the rest are left out.`)
    this.hasWarned ||= planes.length > MOST_PLANES
    const m = this.toEye.elements
    const slack = m[11] === 0 ? PARALLEL_SLACK * Math.hypot(m[0], m[5], m[10]) : 0
    const inEye = new Plane()
    for (let at = 0; at < MOST_PLANES; at++) {
      const { normal, constant } = planes[at]
        ? inEye.copy(planes[at]!).applyMatrix4(this.worldToEye)
        : inEye.setComponents(0, 0, 0, 1)
      const { elements } = this.matrices[at >> 2]!
      normal.toArray(elements, (at & 3) * 4)
      elements[(at & 3) * 4 + 3] = constant + slack
    }
    return this
  }
}

import { Frustum, Matrix4, Vector3 } from 'three'
import type { Plane } from 'three'
import type { ScenePass } from '../../backend/RenderList.ts'
import type { Screen } from '../drawn/Screen.ts'
import type { Shape } from '../drawn/Shape.ts'
import type { Outline } from './ScreenRegion.ts'

function clippedBy(points: Vector3[], plane: Plane): Vector3[] {
  const kept: Vector3[] = []
  points.forEach((from, at) => {
    const to = points[(at + 1) % points.length]!
    const [here, there] = [plane.distanceToPoint(from), plane.distanceToPoint(to)]
    if (!(here < 0)) kept.push(from)
    // A segment has one side, not two.
    if (here * there < 0 && (points.length > 2 || at === 0)) kept.push(from.clone().lerp(to, here / (here - there)))
  })
  return kept
}

/** Puts primitives on the screen, cut as the GPU cuts them. */
export class Projector {
  /** Of the last primitive: what is left of it on the screen, and its corners in world space before any cut. */
  readonly outline: Outline = []
  corners: Vector3[] = []
  /** The camera's near or far plane cut it, or it was not drawn at all. */
  isCutByDepth: boolean = false
  wasDrawn: boolean = false
  clipW: number = 1
  readonly screen: Screen
  /** The camera's near and far planes. */
  readonly depthPlanes: Plane[]
  private readonly projected = new Vector3()

  /** Make it when the query is called: it reads the camera. */
  constructor({ camera }: ScenePass, screen: Screen) {
    const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
    this.screen = screen
    this.depthPlanes = new Frustum()
      .setFromProjectionMatrix(toClip, camera.coordinateSystem, camera.reversedDepth)
      .planes.slice(4)
  }

  /** False when nothing is left of it. */
  project(shape: Shape, element: number, planes: readonly Plane[]): boolean {
    if (this.corners.length !== shape.corners) this.corners = Array.from({ length: shape.corners }, () => new Vector3())
    const { corners } = this
    this.isCutByDepth = true
    this.wasDrawn = false
    for (let at = 0; at < corners.length; at++) {
      if (!shape.vertexAt(shape.vertexOf(element + at), corners[at]!)) return false
      corners[at]!.applyMatrix4(shape.toWorld)
    }
    this.wasDrawn = true
    return this.place(corners, planes)
  }

  /** The same for corners that are in world space. */
  place(corners: Vector3[], planes: readonly Plane[]): boolean {
    const { outline, projected } = this
    let points = corners
    for (const plane of planes) if (isCut(points, plane)) points = clippedBy(points, plane)
    this.isCutByDepth = false
    for (const plane of this.depthPlanes) {
      if (!isCut(points, plane)) continue
      this.isCutByDepth = true
      points = clippedBy(points, plane)
    }
    if (outline.length !== points.length * 2) outline.length = points.length * 2
    for (let at = 0; at < points.length; at++) {
      const { x, y, z: w } = this.screen.homogeneous(points[at]!, projected)
      outline[at * 2] = x / w
      outline[at * 2 + 1] = y / w
      this.clipW = w
    }
    return points.length > 0
  }

  /** Twice the outline's area, positive when it runs anticlockwise. */
  area(): number {
    const { outline } = this
    let area = 0
    for (let at = 2; at < outline.length - 2; at += 2) {
      area +=
        (outline[at]! - outline[0]!) * (outline[at + 3]! - outline[1]!) -
        (outline[at + 1]! - outline[1]!) * (outline[at + 2]! - outline[0]!)
    }
    return area
  }
}

function isCut(points: readonly Vector3[], plane: Plane): boolean {
  for (const point of points) if (plane.distanceToPoint(point) < 0) return true
  return false
}

/** The square of a point, or the band of a segment, that is this wide. */
export function widened([x0 = 0, y0 = 0, x1 = x0, y1 = y0]: Outline, width: number): Outline {
  const length = Math.hypot(x1 - x0, y1 - y0)
  const x = (length > 0 ? (x1 - x0) / length : 1) * (width / 2)
  const y = (length > 0 ? (y1 - y0) / length : 0) * (width / 2)
  return [x0 - x + y, y0 - y - x, x1 + x + y, y1 + y - x, x1 + x - y, y1 + y + x, x0 - x - y, y0 - y + x]
}

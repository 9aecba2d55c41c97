import { Vector3 } from 'three'
import type { PixelSample } from '../backend/IdBuffer.ts'
import type { Rect } from '../rect.ts'
import { toNormalized } from '../ViewFrame.ts'
import type { Screen } from './drawn/Screen.ts'

/** How far a rasteriser may move a triangle sideways, in pixels, as it snaps its corners to its grid. */
const SNAPPING = 0.05
/** What single precision may lose of a depth, and of a coordinate in the world, with room to spare. */
const DEPTH_ROUNDING = 5e-5
const WORLD_ROUNDING = 4e-7

export interface SeenSurface extends PixelSample {
  /** About how much deeper than this the corners of its triangle may be. */
  reach: number
}

/** What one pixel shows, in eye space. The normal faces the camera. */
interface Patch {
  point: Vector3
  normal: Vector3
  /** How far from its true place the rasteriser may have put it. */
  error: number
}

const heightOver = ({ point, normal }: Patch, other: Vector3): number => normal.dot(other) - normal.dot(point)

/**
 * The line from a camera to one point. A pixel's depth is that of its centre, which on a floor may be far from the
 * point's own. So the point is compared with the plane that each of the four pixels round it shows.
 */
export class Sightline {
  /** The pixel that the point falls in, and then the three that are nearest to it. */
  readonly pixels: [x: number, y: number][]
  private readonly screen: Screen
  private readonly inEye: Vector3
  private readonly pixelSize: number
  private readonly rounding: number

  /** The point must be in front of the camera. Its pixels are kept inside `bounds`. */
  constructor(screen: Screen, point: Vector3, bounds: Rect) {
    const { x, y, z: w } = screen.homogeneous(point)
    const nearestTwo = (at: number, first: number, count: number): number[] =>
      [Math.floor(at), Math.floor(at) + (at % 1 < 0.5 ? -1 : 1)].map((one) =>
        Math.min(Math.max(one, first), first + count - 1),
      )
    const columns = nearestTwo(x / w, bounds.x, bounds.width)
    this.pixels = nearestTwo(y / w, bounds.y, bounds.height).flatMap((row) =>
      columns.map((column): [number, number] => [column, row]),
    )
    this.screen = screen
    this.inEye = point.clone().applyMatrix4(screen.worldToEye)
    this.pixelSize = screen.pixelSizeAt(w)
    this.rounding = Math.min(this.pixelSize, this.inEye.length() * DEPTH_ROUNDING + point.length() * WORLD_ROUNDING)
  }

  /** Takes what each of `pixels` shows, or `null` for nothing. */
  isClear(samples: readonly (SeenSurface | null)[]): boolean {
    const { inEye, pixelSize } = this
    if (!samples[0] || samples.every((sample) => !sample || sample.z <= inEye.z)) return true
    // A line or a dot has no plane, and hides a point only by covering all the pixels round it.
    if (!samples[0].normal && samples.some((sample) => !sample || sample.z <= inEye.z + pixelSize)) return true
    const patches = samples.flatMap((sample, at) => (sample ? this.patchOf(sample, this.pixels[at]!) : []))
    const own = patches[0]!
    // Where the surface bends or ends between the pixels, it is known only to about a pixel.
    const bend = patches.length < 4 ? pixelSize : Math.max(...patches.map((patch) => this.bendBetween(own, patch)))
    const slackOf = ({ error }: Patch): number => this.rounding + Math.min(bend, pixelSize) + error
    // At an edge, the point's own surface may show only in a neighbour.
    return (
      heightOver(own, inEye) >= -slackOf(own) ||
      patches.some((patch) => Math.abs(heightOver(patch, inEye)) <= slackOf(patch))
    )
  }

  private bendBetween(one: Patch, other: Patch): number {
    return Math.abs(heightOver(one, other.point)) + one.normal.distanceTo(other.normal) * this.pixelSize
  }

  private patchOf({ z, normal, reach }: SeenSurface, [column, row]: [number, number]): Patch {
    const ray = this.screen.camera.eyeRay(toNormalized(this.screen.viewport, column + 0.5, row + 0.5))
    const facing = normal ?? ray.direction.clone()
    if (facing.dot(ray.direction) > 0) facing.negate()
    // Pixels are largest at a floor's far corners, and snapping those shifts all of it. A wall that faces us stays put.
    const { elements } = this.screen.camera.projection
    const largestPixel = this.screen.pixelSizeAt(elements[11] * (z - reach) + elements[15])
    const error = SNAPPING * (largestPixel + this.pixelSize) * Math.hypot(facing.x, facing.y)
    return { point: ray.at(z / ray.direction.z, new Vector3()), normal: facing, error }
  }
}

import { Vector3 } from 'three'

/** As a part of the area, and of the volume: how large the gaps of a surface that counts as closed may be. */
const MOST_MISSING_AREA = 0.01
const MOST_MISSING_VOLUME = 0.05

/**
 * Sums over some triangles that tell whether they enclose a volume, however their edges meet. The normals of a closed
 * surface cancel out, and it has the same volume whichever axis that is summed along. A sheet fails the first test, and
 * an open tube the second.
 */
export class Flux {
  private origin: Vector3 | undefined
  private readonly normal = new Vector3()
  /** For each axis, the normals weighted by where they are along it. */
  private readonly moments = [new Vector3(), new Vector3(), new Vector3()]
  /** Twice that of its triangles. */
  area: number = 0

  /** `normal` is as long as the triangle is large. */
  addTriangle(normal: Vector3, centre: Vector3): void {
    this.addAt(normal, centre)
    this.area += normal.length()
  }

  /** `offset` is where the other's frame is in this one. They must be turned alike. */
  add(other: Flux, offset: Vector3 = new Vector3()): this {
    if (!other.origin) return this
    this.addAt(other.normal, other.origin.clone().add(offset))
    this.moments.forEach((moment, axis) => moment.add(other.moments[axis]!))
    this.area += other.area
    return this
  }

  isClosed(): boolean {
    const [x, y, z] = this.moments as [Vector3, Vector3, Vector3]
    const volume = (x.x + y.y + z.z) / 3
    const uneven = Math.hypot(x.x - volume, x.y, x.z, y.x, y.y - volume, y.z, z.x, z.y, z.z - volume)
    return this.normal.length() <= MOST_MISSING_AREA * this.area && uneven < MOST_MISSING_VOLUME * Math.abs(volume)
  }

  private addAt(normal: Vector3, place: Vector3): void {
    const origin = (this.origin ??= place.clone())
    this.normal.add(normal)
    this.moments[0]!.addScaledVector(normal, place.x - origin.x)
    this.moments[1]!.addScaledVector(normal, place.y - origin.y)
    this.moments[2]!.addScaledVector(normal, place.z - origin.z)
  }
}

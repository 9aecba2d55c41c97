import type { Vector3 } from 'three'
import { seededRandom } from './seeded-random.ts'

const CLOUD_RADIUS = 5

export interface Orbit {
  radius: number
  height: number
  startAngle: number
  radiansPerSecond: number
}

/** Circles about the Y axis that fill a flattened ball evenly. */
export function createOrbits(count: number, seed: number): Orbit[] {
  const random = seededRandom(seed)
  return Array.from({ length: count }, () => {
    const distance = CLOUD_RADIUS * Math.cbrt(random())
    const latitude = Math.asin(2 * random() - 1)
    return {
      radius: distance * Math.cos(latitude),
      height: 0.6 * distance * Math.sin(latitude),
      startAngle: 2 * Math.PI * random(),
      radiansPerSecond: 0.05 + 0.2 * random(),
    }
  })
}

export function placeOnOrbit(orbit: Orbit, seconds: number, position: Vector3): void {
  const angle = orbit.startAngle + orbit.radiansPerSecond * seconds
  position.set(orbit.radius * Math.cos(angle), orbit.height, orbit.radius * Math.sin(angle))
}

/** Keeps the share of the cloud that the spheres fill the same at every count. */
export function sphereRadius(count: number): number {
  return (0.27 * CLOUD_RADIUS) / Math.cbrt(count)
}

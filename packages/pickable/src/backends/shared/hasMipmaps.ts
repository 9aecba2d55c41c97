import { LinearFilter, NearestFilter } from 'three'
import type { Texture } from 'three'

export function hasMipmaps({ minFilter }: Texture): boolean {
  return minFilter !== NearestFilter && minFilter !== LinearFilter
}

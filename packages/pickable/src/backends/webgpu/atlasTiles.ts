import type { MeshStandardMaterial } from 'three'
import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { hasMipmaps } from '../shared/hasMipmaps.ts'

const { attribute, float, int, texture, uv, varying, vec2 } = TSL

/** The sibling of the WebGL backend's `repeatTiles`. The renderer takes nodes from a classic material too. */
export function repeatTiles(material: MeshStandardMaterial, attributeName: string): void {
  // A compatibility device takes a flat varying only from either vertex.
  const tile = varying(attribute<'vec4'>(attributeName, 'vec4')).setInterpolation('flat', 'either')
  const map = material.map!
  const texels = vec2(texture(map).size(int(0)) as Node<'uvec2'>).mul(tile.zw.abs())
  const perPixel = uv().dFdx().mul(texels).length().max(uv().dFdy().mul(texels).length())
  const level = hasMipmaps(map) ? perPixel.min(texels.x).min(texels.y).max(1).log2() : float(0)
  const inset = vec2(level.ceil().exp2().mul(0.5)).div(texels).min(0.5)
  const inTile = uv().fract().clamp(inset, inset.oneMinus())
  Object.assign(material, { colorNode: texture(map, tile.xy.add(inTile.mul(tile.zw))).level(level) })
}

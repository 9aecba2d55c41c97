import type { MeshStandardMaterial } from 'three'
import { TSL } from 'three/webgpu'

const { attribute, texture, uv, varying } = TSL

/** The sibling of the WebGL backend's `repeatTiles`. The renderer takes nodes from a classic material too. */
export function repeatTiles(material: MeshStandardMaterial, attributeName: string): void {
  // A compatibility device takes a flat varying only from either vertex.
  const tile = varying(attribute<'vec4'>(attributeName, 'vec4')).setInterpolation('flat', 'either')
  const inTile = uv().fract().clamp(0.002, 0.998)
  // The derivatives come from before the wrap, or its seams would pick a tiny mip.
  const sample = texture(material.map!, tile.xy.add(inTile.mul(tile.zw)))
  Object.assign(material, { colorNode: sample.grad(uv().dFdx().mul(tile.zw), uv().dFdy().mul(tile.zw)) })
}

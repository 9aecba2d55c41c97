import type { MeshStandardMaterial } from 'three'
import { hasMipmaps } from '../shared/hasMipmaps.ts'

// A merged face repeats one tile. The derivatives come from before the wrap, or its seams would pick a tiny mip.
// A filter must not reach the next tile: so no mip is coarser than a tile, and samples keep half its texel from the edge.
const TILED_MAP = /* glsl */ `
vec2 r3p_texels = vec2(textureSize(map, 0)) * abs(r3p_vTile.zw);
float r3p_level = 0.0;
#ifdef r3p_MIPMAPS
  float r3p_perPixel = max(length(dFdx(vMapUv) * r3p_texels), length(dFdy(vMapUv) * r3p_texels));
  r3p_level = log2(clamp(r3p_perPixel, 1.0, max(1.0, min(r3p_texels.x, r3p_texels.y))));
#endif
vec2 r3p_inset = min(0.5 * exp2(ceil(r3p_level)) / r3p_texels, 0.5);
diffuseColor *= textureLod(map, r3p_vTile.xy + clamp(fract(vMapUv), r3p_inset, 1.0 - r3p_inset) * r3p_vTile.zw, r3p_level);
`

/** Makes each face repeat the part of the material's map that a vec4 attribute names: its corner, then its size. */
export function repeatTiles(material: MeshStandardMaterial, attributeName: string): void {
  if (hasMipmaps(material.map!)) material.defines = { ...material.defines, r3p_MIPMAPS: true }
  material.onBeforeCompile = (shader) => {
    const vertex = shader.vertexShader.replace(
      '#include <uv_vertex>',
      `#include <uv_vertex>\nr3p_vTile = ${attributeName};`,
    )
    shader.vertexShader = `attribute vec4 ${attributeName};\nflat varying vec4 r3p_vTile;\n${vertex}`
    shader.fragmentShader = `flat varying vec4 r3p_vTile;\n${shader.fragmentShader.replace('#include <map_fragment>', TILED_MAP)}`
  }
}

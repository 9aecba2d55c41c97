import type { MeshStandardMaterial } from 'three'

// A merged face repeats one tile. The derivatives come from before the wrap, or its seams would pick a tiny mip.
const TILED_MAP = /* glsl */ `
vec2 r3p_inTile = clamp(fract(vMapUv), 0.002, 0.998);
diffuseColor *= textureGrad(map, r3p_vTile.xy + r3p_inTile * r3p_vTile.zw, dFdx(vMapUv) * r3p_vTile.zw, dFdy(vMapUv) * r3p_vTile.zw);
`

/** Makes each face repeat the part of the material's map that a vec4 attribute names: its corner, then its size. */
export function repeatTiles(material: MeshStandardMaterial, attributeName: string): void {
  material.onBeforeCompile = (shader) => {
    const vertex = shader.vertexShader.replace(
      '#include <uv_vertex>',
      `#include <uv_vertex>\nr3p_vTile = ${attributeName};`,
    )
    shader.vertexShader = `attribute vec4 ${attributeName};\nflat varying vec4 r3p_vTile;\n${vertex}`
    shader.fragmentShader = `flat varying vec4 r3p_vTile;\n${shader.fragmentShader.replace('#include <map_fragment>', TILED_MAP)}`
  }
}

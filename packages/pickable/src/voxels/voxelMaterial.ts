import { MeshStandardMaterial } from 'three'
import type { VoxelAtlas } from '../core/voxels/VoxelStyle.ts'

// A merged face repeats one tile. The derivatives come from before the wrap, or its seams would pick a tiny mip.
const TILED_MAP = /* glsl */ `
vec2 inTile = clamp(fract(vMapUv), 0.002, 0.998);
diffuseColor *= textureGrad(map, vTile.xy + inTile * vTile.zw, dFdx(vMapUv) * vTile.zw, dFdy(vMapUv) * vTile.zw);
`

/** The material of a grid's chunks. With an atlas, it repeats each face's `tile` attribute across the face. */
export function voxelMaterial(atlas: VoxelAtlas | undefined): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.9 })
  if (!atlas) return material
  material.setValues({ map: atlas.texture, alphaTest: 0.5, userData: { pickPadding: 0 } })
  material.onBeforeCompile = (shader) => {
    const vertex = shader.vertexShader.replace('#include <uv_vertex>', '#include <uv_vertex>\nvTile = tile;')
    shader.vertexShader = `attribute vec4 tile;\nflat varying vec4 vTile;\n${vertex}`
    shader.fragmentShader = `flat varying vec4 vTile;\n${shader.fragmentShader.replace('#include <map_fragment>', TILED_MAP)}`
  }
  return material
}

import { MeshStandardMaterial } from 'three'
import type { Texture } from 'three'
import { repeatTiles } from '../backends/webgl/atlasTiles.ts'
import type { PickingBackend } from '../index.ts'

/** The material of a grid's chunks. With an atlas, it repeats each face's `tile` attribute across the face. */
export function voxelMaterial(atlas: Texture | undefined, backend: PickingBackend | undefined): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.9 })
  if (!atlas) return material
  material.setValues({ map: atlas, alphaTest: 0.5, userData: { pickPadding: 0 } })
  if (backend) backend.repeatTiles(material, 'tile')
  else repeatTiles(material, 'tile')
  return material
}

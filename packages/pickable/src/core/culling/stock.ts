import { BatchedMesh, Material, Object3D, ShaderChunk } from 'three'
import type { ShaderMaterial } from 'three'

// Bounds hold only while three's own code places the vertices. These tell when something else may.

export function isStockMaterial(material: Material): boolean {
  return (
    !(material as ShaderMaterial).isShaderMaterial &&
    !('isNodeMaterial' in material) &&
    material.onBeforeCompile === Material.prototype.onBeforeCompile
  )
}

export function hasRenderHooks(object: Object3D, material: Material): boolean {
  return (
    (object.onBeforeRender !== Object3D.prototype.onBeforeRender &&
      object.onBeforeRender !== BatchedMesh.prototype.onBeforeRender) ||
    object.onAfterRender !== Object3D.prototype.onAfterRender ||
    material.onBeforeRender !== Material.prototype.onBeforeRender
  )
}

const PLACING_STATEMENT = /\b(transformed|mvPosition|gl_Position)(\.\w+)?\s*[-+*/]?=(?!=)[^;]*;/g
const STOCK_PLACING = [
  'transformed=vec3(position);',
  'mvPosition=vec4(transformed,1.0);',
  'mvPosition=batchingMatrix*mvPosition;',
  'mvPosition=instanceMatrix*mvPosition;',
  'mvPosition=modelViewMatrix*mvPosition;',
  'gl_Position=projectionMatrix*mvPosition;',
].join('')

/** False when the app has rewritten three's shader chunks to move vertices, as curved-world effects do. */
export function chunksPlaceVerticesAsStock(): boolean {
  const source = ShaderChunk.begin_vertex + ShaderChunk.project_vertex
  return source.match(PLACING_STATEMENT)?.join('').replaceAll(/\s/g, '') === STOCK_PLACING
}

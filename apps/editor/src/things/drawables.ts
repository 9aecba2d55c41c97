import {
  BackSide,
  DoubleSide,
  FrontSide,
  type Material,
  type Mesh,
  type Object3D,
  type SkinnedMesh,
  type Texture,
} from 'three'

/** A mesh, points or lines. */
export function isDrawable(object: Object3D): object is Mesh {
  return 'geometry' in object
}

export function materialsOf(mesh: Mesh): Material[] {
  return [mesh.material].flat()
}

function texturesOf(material: Material): [slot: string, texture: Texture][] {
  return Object.entries(material).filter(([, value]) => value?.isTexture)
}

/** A texture whose image never came would draw the mesh black. */
export function dropEmptyTextures(mesh: Mesh): void {
  for (const material of materialsOf(mesh)) {
    for (const [slot, { version }] of texturesOf(material)) if (version === 0) Object.assign(material, { [slot]: null })
  }
}

/** A flat face would vanish from behind, and could not be picked from there. */
export function showBothSides(root: Object3D): void {
  root.traverse((object) => {
    if (!isDrawable(object) || !object.isMesh) return
    for (const material of materialsOf(object)) {
      // Only back faces cast shadows, as before, or each lit face would shade itself.
      if (material.side === FrontSide)
        Object.assign(material, { side: DoubleSide, shadowSide: BackSide, needsUpdate: true })
    }
  })
}

/** The objects stay usable: three uploads them again when an undo brings them back. */
export function freeGpuMemory(root: Object3D): void {
  root.traverse((object) => {
    if (!isDrawable(object)) return
    const { geometry, skeleton } = object as Partial<SkinnedMesh>
    geometry?.dispose()
    skeleton?.dispose()
    for (const material of materialsOf(object)) {
      material.dispose()
      for (const [, texture] of texturesOf(material)) texture.dispose()
    }
  })
}

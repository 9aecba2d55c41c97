import type { Material, Object3D, SkinnedMesh, Texture } from 'three'

/** Something that holds GPU memory: a geometry, material, texture or skeleton. */
export interface Resource {
  dispose(): void
}

export function materialsOf(object: Object3D): Material[] {
  return [(object as SkinnedMesh).material ?? []].flat()
}

function texturesOf(material: Material): [property: string, texture: Texture][] {
  return Object.entries(material).filter(([, value]) => value?.isTexture)
}

/** Everything under `root` that holds GPU memory. */
export function resourcesOf(root: Object3D): Resource[] {
  const found: Resource[] = []
  root.traverse((object) => {
    const { geometry, skeleton } = object as Partial<SkinnedMesh>
    if (geometry) found.push(geometry)
    if (skeleton) found.push(skeleton)
    for (const material of materialsOf(object)) found.push(material, ...texturesOf(material).map(([, map]) => map))
  })
  return found
}

/** A texture whose image never came would draw the mesh black. */
export function dropEmptyTextures(root: Object3D): void {
  root.traverse((object) => {
    for (const material of materialsOf(object)) {
      for (const [property, { version }] of texturesOf(material))
        if (version === 0) Object.assign(material, { [property]: null })
    }
  })
}

import { Color, type MeshPhysicalMaterial, type Object3D } from 'three'
import { isDrawable, materialsOf } from './drawables.ts'

/** How much of what is behind it shows through one face of clear glass. */
const CLARITY = 0.7
/** Colourless glass would be lost on the light page. */
const TINT = new Color('#8fb0c0')

function blend(glass: MeshPhysicalMaterial): void {
  const { transmission, transmissionMap, metalness, metalnessMap } = glass
  // Metal lets no light through.
  const clarity = CLARITY * transmission * (metalnessMap ? 1 : 1 - metalness)
  glass.setValues({ transmission: 0, transparent: true })
  glass.needsUpdate = true
  if (!transmissionMap) {
    glass.color.multiply(new Color().lerp(TINT, clarity / CLARITY))
    return glass.setValues({ opacity: glass.opacity * (1 - clarity), depthWrite: clarity < 0.5 })
  }
  glass.alphaMap = transmissionMap
  // A transmission map is red where it is clear, and an alpha map is green where it is solid.
  const alpha = `diffuseColor.a *= 1.0 - ${clarity.toFixed(3)} * texture2D(alphaMap, vAlphaMapUv).r;`
  glass.customProgramCacheKey = () => alpha
  glass.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace('#include <alphamap_fragment>', alpha)
  }
}

/** On a clear canvas three refracts a plain white, with no page or grid in it. So glass is blended in its place. */
export function clearGlass(root: Object3D): void {
  root.traverse((object) => {
    if (!isDrawable(object)) return
    for (const material of materialsOf(object) as MeshPhysicalMaterial[]) if (material.transmission > 0) blend(material)
  })
}

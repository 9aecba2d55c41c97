import { Color, type BufferGeometry, type LineBasicMaterial, type Object3D } from 'three'
import { isDrawable, materialsOf } from './drawables.ts'

/** Linear luminances. Beyond the first two, a thin line is lost in the light or the dark background. */
const [PALE, DARK] = [0.55, 0.04]
const [ON_LIGHT, ON_DARK] = [0.06, 0.6]

const luminanceOf = ({ r, g, b }: Color): number => 0.2126 * r + 0.7152 * g + 0.0722 * b

/** The luminance of the darkest vertex. A scan in many colours has dark ones, and so is left alone. */
function darkestOf({ attributes: { color } }: BufferGeometry): number {
  const each = new Color()
  let darkest = 1
  for (let at = 0; at < (color?.count ?? 0) && darkest > PALE; at++) {
    darkest = Math.min(darkest, luminanceOf(each.fromBufferAttribute(color!, at)))
  }
  return darkest
}

/**
 * Lines and points are unlit, so white ones vanish on the light background and black ones on the dark. This recolours
 * those, and returns the function that puts the file's colours back.
 */
export function contrastLines(root: Object3D, isDark: boolean): () => void {
  const darkestVertex = new Map<LineBasicMaterial, number>()
  root.traverse((object) => {
    if (!isDrawable(object) || object.isMesh) return
    for (const material of materialsOf(object) as LineBasicMaterial[]) {
      const darkest = material.vertexColors ? darkestOf(object.geometry) : 1
      if (!material.map) darkestVertex.set(material, Math.min(darkest, darkestVertex.get(material) ?? 1))
    }
  })
  const originals = Array.from(darkestVertex.keys(), ({ color }) => [color, color.clone()] as const)
  for (const [{ color }, darkest] of darkestVertex) {
    const luminance = luminanceOf(color)
    if (isDark && luminance < DARK) color.addScalar(ON_DARK)
    else if (!isDark && luminance * darkest > PALE) color.multiplyScalar(ON_LIGHT / luminance)
  }
  return () => {
    for (const [color, original] of originals) color.copy(original)
  }
}

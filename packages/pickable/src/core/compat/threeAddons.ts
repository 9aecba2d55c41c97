import type { Object3D, ShaderMaterial } from 'three'
import type { PackageAdapter } from './PackageAdapter.ts'

interface TransformControlsShape {
  isTransformControls?: boolean
  isTransformControlsRoot?: boolean
  dragging?: boolean
  controls?: { dragging: boolean }
}

/** `LineMaterial`'s vertex shader in three r175 to r184, r185 and r186, r187 and r188, and three-stdlib 2.35 and 2.36. */
const LINE_SHADERS = [-148844943, -1612812832, 1362367754, 1244782296]

function isTransformControls(object: Object3D): boolean {
  const flags = object as TransformControlsShape
  return flags.isTransformControls === true || flags.isTransformControlsRoot === true
}

/** three's addons, and their copies in `three-stdlib` that drei uses: fat lines, TransformControls and DragControls. */
export const threeAddons: PackageAdapter = {
  isOneThing: (object) => object.isLineSegments2 === true,
  shapeOf({ isLineSegments2, geometry, material, onBeforeRender }) {
    // Its own hook, which has a parameter, keeps the width in pixels.
    if (!isLineSegments2 || onBeforeRender.length === 0) return undefined
    const { linewidth, worldUnits, onBeforeCompile } = material as ShaderMaterial & { worldUnits?: boolean }
    // No hook, or three-stdlib's, which only sets a define.
    if (!/^[^{]*\{\s*\}$|^[^{]*\{[^;]*USE_LINE_COLOR_ALPHA/.test(String(onBeforeCompile))) return undefined
    const { instanceStart, instanceEnd } = geometry.attributes
    const reach = worldUnits ? { units: 3 * linewidth } : { pixels: linewidth }
    return { material: material as ShaderMaterial, vertices: [instanceStart!, instanceEnd!], ...reach }
  },
  isKnownShader: (hash) => LINE_SHADERS.includes(hash),
  isHandle(object) {
    for (let node = object.parent; node; node = node.parent) if (isTransformControls(node)) return true
    return false
  },
  isDragging(object) {
    const { dragging, controls } = object as TransformControlsShape
    return isTransformControls(object) && (dragging ?? controls?.dragging) === true
  },
  // DragControls keeps what it holds to itself, and shows only this.
  showsDrag: (element) => element.style.cursor === 'move',
}

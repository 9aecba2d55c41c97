import type { Object3D } from 'three'
import type { PackageAdapter } from './PackageAdapter.ts'

interface TransformControlsShape {
  isTransformControls?: boolean
  isTransformControlsRoot?: boolean
  dragging?: boolean
  controls?: { dragging: boolean }
}

function isTransformControls(object: Object3D): boolean {
  const flags = object as TransformControlsShape
  return flags.isTransformControls === true || flags.isTransformControlsRoot === true
}

/** three's addons, and their copies in `three-stdlib` that drei uses: fat lines, TransformControls and DragControls. */
export const threeAddons: PackageAdapter = {
  isOneThing: (object) => object.isLineSegments2 === true,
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

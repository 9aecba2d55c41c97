import { getRootState } from '@react-three/fiber'
import type { Object3D } from 'three'
import { askPackages } from '../../core/compat/packages.ts'
import type { Registry } from '../../core/store/registry.ts'
import type { FiberView } from './FiberView.ts'

function contains(root: Object3D, test: (object: Object3D) => boolean): boolean {
  return test(root) || root.children.some((child) => contains(child, test))
}

/** Whether the pressed pointer is on a TransformControls or PivotControls handle, or on a control in a Hud. */
export function holdsHandle(view: FiberView, registry: Registry, pointerId: number): boolean {
  const { capturedMap, initialHits } = view.root.getState().internal
  for (const { intersection } of capturedMap.get(pointerId)?.values() ?? []) {
    if (askPackages('isHandleTarget', intersection.object)) return true
  }
  const scenes = view.layers().map(({ scene }) => scene)
  const isHudControl = (object: Object3D): boolean =>
    scenes.indexOf(getRootState(object)?.scene as never) > 0 &&
    !registry.nearest(object) &&
    !contains(object, (inner) => !!registry.at(inner))
  return (
    initialHits.some(isHudControl) ||
    scenes.some((scene) => contains(scene, (object) => !!askPackages('isDragging', object)))
  )
}

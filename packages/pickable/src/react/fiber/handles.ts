import { getRootState } from '@react-three/fiber'
import type { Object3D } from 'three'
import { isPivotHandle, isTransformControls } from '../../core/store/ownership.ts'
import type { Registry } from '../../core/store/registry.ts'
import type { FiberView } from './FiberView.ts'

function contains(root: Object3D, test: (object: Object3D) => boolean): boolean {
  return test(root) || root.children.some((child) => contains(child, test))
}

function isDragging(object: Object3D): boolean {
  const { dragging, controls } = object as { dragging?: boolean; controls?: { dragging: boolean } }
  return isTransformControls(object) && (dragging ?? controls?.dragging) === true
}

/** PivotControls listens on invisible shapes beside the ones that it draws. */
export function isPartOfPivotHandle(object: Object3D): boolean {
  return object.parent?.children.some(isPivotHandle) ?? false
}

/** Whether the pressed pointer is on a TransformControls or PivotControls handle, or on a control in a Hud. */
export function holdsHandle(view: FiberView, registry: Registry, pointerId: number): boolean {
  const { capturedMap, initialHits } = view.root.getState().internal
  for (const { intersection } of capturedMap.get(pointerId)?.values() ?? []) {
    if (isPartOfPivotHandle(intersection.object)) return true
  }
  const scenes = view.layers().map(({ scene }) => scene)
  const isHudControl = (object: Object3D): boolean =>
    scenes.indexOf(getRootState(object)?.scene as never) > 0 &&
    !registry.nearest(object) &&
    !contains(object, (inner) => !!registry.at(inner))
  return initialHits.some(isHudControl) || scenes.some((scene) => contains(scene, isDragging))
}

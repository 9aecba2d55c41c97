import { getRootState } from '@react-three/fiber'
import type { Object3D } from 'three'
import { askPackages } from '../../core/compat/packages.ts'
import type { Registry } from '../../core/store/registry.ts'
import type { FiberView } from './FiberView.ts'
import { pressOf } from './versions.ts'

function contains(root: Object3D, test: (object: Object3D) => unknown): unknown {
  return test(root) || root.children.some((child) => contains(child, test))
}

/** Whether the pressed pointer is on a TransformControls or PivotControls handle, or on a control in a Hud. */
export function holdsHandle(view: FiberView, registry: Registry, pointerId: number): boolean {
  const [initialHits, captured] = pressOf(view.root, pointerId)
  const scenes = view.layers().map(({ scene }) => scene)
  const isHudControl = (object: Object3D): boolean =>
    scenes.indexOf(getRootState(object)?.scene as never) > 0 &&
    !registry.nearest(object) &&
    !contains(object, (inner) => registry.at(inner))
  return (
    [...(captured ?? [])].some(([, { intersection }]) => askPackages('isHandleTarget', intersection.object)) ||
    initialHits.some(isHudControl) ||
    scenes.some((scene) => contains(scene, (object) => askPackages('isDragging', object)))
  )
}

import { getRootState } from '@react-three/fiber'
import type { Object3D } from 'three'
import { askPackages } from '../../core/compat/packages.ts'
import type { RenderLog } from '../../core/scene/RenderLog.ts'
import type { DrawRecord } from '../../core/scene/shown/DrawRecord.ts'
import type { Registry } from '../../core/store/registry.ts'
import type { FiberView } from './FiberView.ts'
import { pressOf } from './versions.ts'

function contains(root: Object3D, test: (object: Object3D) => unknown): unknown {
  return test(root) || root.children.some((child) => contains(child, test))
}

const isDragging = (object: Object3D): unknown => askPackages('isDragging', object)
const isInDragged = (object: Object3D | null): unknown => object && (isDragging(object) || isInDragged(object.parent))

/** The frame knows its handles, which saves a walk through the scene on each press. */
function holdsGizmo(scene: Object3D, records: readonly DrawRecord[]): unknown {
  if (records.length === 0) return contains(scene, isDragging)
  return records.some((record) => record.drawnOnTop().some(isInDragged))
}

/** Whether the pressed pointer is on a TransformControls or PivotControls handle, or on a control in a Hud. */
export function holdsHandle(view: FiberView, renders: RenderLog, registry: Registry, pointerId: number): boolean {
  const [initialHits, captured] = pressOf(view.root, pointerId)
  const scenes = view.layers().map(({ scene }) => scene)
  const isHudControl = (object: Object3D): boolean =>
    scenes.indexOf(getRootState(object)?.scene as never) > 0 &&
    !registry.nearest(object) &&
    !contains(object, (inner) => registry.at(inner))
  return (
    [...(captured ?? [])].some(([, { intersection }]) => askPackages('isHandleTarget', intersection.object)) ||
    initialHits.some(isHudControl) ||
    scenes.some((scene) => holdsGizmo(scene, renders.recordsOf(scene)))
  )
}

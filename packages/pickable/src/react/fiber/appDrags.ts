import type { Instance } from '@react-three/fiber'
import type { Object3D } from 'three'
import { askPackages } from '../../core/compat/packages.ts'
import type { FiberView } from './FiberView.ts'
import { pressOf } from './versions.ts'

function hasDragHandlers(object: Object3D): unknown {
  const handlers = (object as Instance<Object3D>['object']).__r3f?.handlers
  return handlers?.onPointerDown && handlers.onPointerMove && handlers.onPointerUp
}

/** Call before the app hears of a press. The result tells whether the app has since begun a drag of its own with it. */
export function watchAppDrag(view: FiberView, element: HTMLElement, { pointerId }: PointerEvent): () => boolean {
  // Drags that do not go through fiber show only in what they change, so these count when they become true.
  const signs = (): unknown[] => [
    (view.root.getState().controls as { enabled?: boolean } | null)?.enabled === false,
    askPackages('showsDrag', view.renderer.domElement),
    askPackages('showsDrag', element),
  ]
  const before = signs()
  return () => {
    const [initialHits, captured] = pressOf(view.root, pointerId)
    return (
      !!captured?.size ||
      initialHits.some((object) => hasDragHandlers(object) || askPackages('isDraggable', object)) ||
      signs().some((sign, at) => sign && !before[at])
    )
  }
}

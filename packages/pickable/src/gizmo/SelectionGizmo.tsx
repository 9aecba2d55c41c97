'use client'
import { useLayoutEffect, useMemo } from 'react'
import type { ReactNode } from 'react'
import type { PointerHost } from '../core/input/PointerContext.ts'
import { hitSourceOf } from '../core/picking/hitSourceOf.ts'
import { ViewPicker } from '../core/picking/ViewPicker.ts'
import { normalizeSelection } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import { useScope } from '../react/context.ts'
import { isEventSource, useEventElement, useView } from '../react/fiber/useView.ts'
import { PickThrough } from '../react/PickThrough.tsx'
import { GizmoController } from './GizmoController.ts'
import { listenForGizmo } from './listenForGizmo.ts'
import { assertOptions } from './options.ts'
import type { GizmoOptions } from './options.ts'

export type SelectionGizmoProps = GizmoOptions

/**
 * Shows handles that the user drags to move, turn or scale the selection. It works on any number of Pickables,
 * instances and `BatchedMesh` items.
 */
export function SelectionGizmo(props: SelectionGizmoProps): ReactNode {
  const { store } = useScope('<SelectionGizmo>')
  const { registry } = internalsOf(store)
  const { view, resources } = useView(store)
  const element = useEventElement(view)
  assertOptions(props)
  const of = props.of && normalizeSelection(props.of, "<SelectionGizmo>'s `of`")
  const gizmo = useMemo(
    () =>
      new GizmoController(store, {
        layer: () => view.layers()[0]!,
        camera: () => view.root.getState().camera,
        sessionCamera: () => (view.renderer.xr?.isPresenting ? view.renderer.xr.getCamera() : null),
        looks: () => resources.looks,
        requestFrame: () => view.root.getState().invalidate(),
      }),
    [store, view, resources],
  )

  useLayoutEffect(() => {
    gizmo.options = { ...props, of }
    view.root.getState().invalidate()
  })

  useLayoutEffect(() => {
    const redraw = (): void => view.root.getState().invalidate()
    const stopSelection = store.subscribe((state, before) => state.selection !== before.selection && redraw())
    // A selected thing may have mounted, gone or been locked.
    const stopRegistry = registry.subscribe(() => {
      gizmo.cancelIfLost()
      if (gizmo.entries.length > 0) redraw()
    })
    return () => {
      stopSelection()
      stopRegistry()
      gizmo.handles.free()
      redraw()
    }
  }, [store, registry, view, gizmo])

  useLayoutEffect(() => {
    // The gizmo makes no picks. It only finds the view under the pointer, by the same rules as a layer.
    const picker = new ViewPicker(registry, resources)
    const host = { hasEventSource: isEventSource(view, element) } as PointerHost
    const stop = listenForGizmo({ store, view, element, source: hitSourceOf(picker), host, options: {} }, gizmo)
    view.handles.add(gizmo)
    return () => {
      view.handles.delete(gizmo)
      stop()
      picker.dispose()
    }
  }, [store, registry, view, resources, element, gizmo])

  return (
    <PickThrough>
      <primitive object={gizmo.handles} />
    </PickThrough>
  )
}

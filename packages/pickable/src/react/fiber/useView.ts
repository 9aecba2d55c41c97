import { useFrame, useStore } from '@react-three/fiber'
import { useContext, useLayoutEffect } from 'react'
import { useStore as useZustand } from 'zustand/react'
import { ViewBackends } from '../../backends/ViewBackends.ts'
import type { ViewResources } from '../../core/scene/ViewResources.ts'
import { internalsOf } from '../../core/store/store.ts'
import type { PickingStore } from '../../core/store/store.ts'
import { PickingContext } from '../context.ts'
import { FiberViews } from './FiberView.ts'
import type { FiberView } from './FiberView.ts'

export interface MountedView {
  view: FiberView
  resources: ViewResources
}

/** The Canvas or drei `<View>` that the component is in. It neither holds the resources nor adds work to a frame. */
export function useViewAround(store: PickingStore): MountedView {
  const { service } = internalsOf(store)
  const view = service(FiberViews).around(useStore())
  const resources = service(ViewBackends).resourcesOf(view, useContext(PickingContext)?.backend)
  return { view, resources }
}

/** The same, but it follows the view's frames, and its resources last while any component holds them. */
export function useView(store: PickingStore): MountedView {
  const { view, resources } = useViewAround(store)
  useLayoutEffect(() => view.retain(), [view])
  useLayoutEffect(() => resources.retain(), [resources])
  useFrame(() => {
    view.overlays.watch()
    resources.renders.beginFrame()
  })
  return { view, resources }
}

/** The element on which the view's pointer events arrive. */
export function useEventElement(view: FiberView): HTMLElement {
  const canvas = view.renderer.domElement
  const connected = useZustand(view.root, (state) => state.events.connected as HTMLElement | undefined) || canvas
  // An event source may also be the document or the window. The canvas of fiber's test renderer may have no document.
  return connected.ownerDocument ? connected : (canvas.ownerDocument?.documentElement ?? canvas)
}

/** Whether this is neither the canvas nor the Canvas's own wrapper, which is where fiber listens unless told otherwise. */
export function isEventSource({ renderer: { domElement: canvas } }: FiberView, element: HTMLElement): boolean {
  return element !== canvas && element !== canvas.parentElement?.parentElement
}

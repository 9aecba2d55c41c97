'use client'

import type { Camera, Object3D } from 'three'
import { PickingError, warn } from '../core/errors.ts'
import { PickingLayers } from '../core/picking/PickingLayers.ts'
import { boundsOfEntries } from '../core/scene/measure/boundsOf.ts'
import { isShownIn } from '../core/scene/traverse.ts'
import { entriesOf } from '../core/store/entriesOf.ts'
import type { SelectionTarget } from '../core/store/entriesOf.ts'
import type { Registry } from '../core/store/registry.ts'
import type { PickSelection } from '../core/store/selection.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { FiberView } from '../react/fiber/FiberView.ts'
import { DepthRanges } from './DepthRanges.ts'
import { assertFraming, frameBox } from './frameBox.ts'
import type { FrameBoxOptions } from './frameBox.ts'
import { uncullSkins } from './uncullSkins.ts'

export interface FrameSelectionOptions extends FrameBoxOptions {
  /** What to frame in place of the selection. */
  of?: SelectionTarget
  /** The id of the `<PickingLayer>` whose camera to move. By default, every view with part of the target moves. */
  layer?: string
}

function isIn(object: Object3D | null | undefined, scene: Object3D): boolean {
  return !!object && (object === scene || isIn(object.parent, scene))
}

function everythingShown(registry: Registry, scene: Object3D): PickSelection {
  return [...registry.records()].flatMap(({ id, object }) => (isShownIn(object, scene) ? { id } : []))
}

/**
 * Moves the camera so that the selection fills the view, or every visible Pickable if nothing is selected. It goes
 * through the controls that have `makeDefault`, and returns `false` if there was nothing to frame. In a WebXR
 * session the headset places the camera, so it warns and returns `false`.
 */
export function frameSelection(store: PickingStore, options: FrameSelectionOptions = {}): boolean {
  const { registry, service } = internalsOf(store)
  const { of, layer } = options
  const entries = of === undefined ? store.getState().selection : entriesOf(registry, of, "frameSelection()'s `of`")
  const views = [...service(PickingLayers).mounted].filter(([, { id }]) => layer === undefined || id === layer)
  // With no Pickable either, the Canvas is still loading.
  if (views.length === 0 && registry.size > 0) {
    const tag = layer === undefined ? '<PickingLayer />' : `<PickingLayer id="${layer}" />`
    throw new PickingError(
      'layer-gone',
      `frameSelection() finds its camera by a layer. Put ${tag} inside the <Canvas>.`,
    )
  }
  let hasFramed = false
  for (const [view, { picker }] of views) {
    if (picker.resources.backend.drawingBuffer().session) {
      warn('frameSelection() cannot move a headset. Move its origin to boundsOf(store, selection) instead.')
      continue
    }
    const { scene, controls, invalidate, ...state } = (view as FiberView).root.getState()
    const camera: Camera = state.camera
    assertFraming(camera, options)
    const framesAll = of === undefined && entries.length === 0
    const here = framesAll
      ? everythingShown(registry, scene)
      : entries.filter(({ id }) => isIn(registry.get(id)?.object, scene))
    const { looks } = picker.resources
    const visible = here.filter(({ id }) => isShownIn(registry.get(id)!.object, scene))
    const shown = boundsOfEntries(registry, visible, { layers: camera.layers, looks })
    // A hidden part that is chosen in a tree is framed where it would be.
    const box = shown ?? (framesAll ? null : boundsOfEntries(registry, here, { includeHidden: true }))
    if (!box) continue
    uncullSkins(scene, new Set(here.map(({ id }) => registry.get(id)?.object)))
    service(DepthRanges).withOwn(camera, () =>
      frameBox(camera, box, { ...options, controls: options.controls ?? controls }),
    )
    invalidate()
    hasFramed = true
  }
  return hasFramed
}

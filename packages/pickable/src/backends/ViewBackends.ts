import type { WebGLRenderer } from 'three'
import type { Backend } from '../core/backend/Backend.ts'
import type { PickingBackend } from '../core/backend/PickingBackend.ts'
import { SharedDraws } from '../core/compat/SharedDraws.ts'
import { PickingError } from '../core/errors.ts'
import { ViewResources } from '../core/scene/ViewResources.ts'
import type { StoreResources } from '../core/scene/ViewResources.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { AnyRenderer, AnyView } from '../core/view.ts'
import { WebGLBackend } from './webgl/WebGLBackend.ts'

function isWebGl(renderer: AnyRenderer): renderer is WebGLRenderer {
  return 'isWebGLRenderer' in renderer
}

function backendFor(renderer: AnyRenderer, other: PickingBackend | undefined): Backend {
  if (isWebGl(renderer)) return new WebGLBackend(renderer)
  if (other?.supports?.(renderer)) return other.create(renderer)
  const message =
    'isWebGPURenderer' in renderer
      ? "A WebGPURenderer needs `import { webgpu } from 'react-three-pickable/webgpu'`, and then " +
        '<PickingProvider backend={webgpu}> or createPicker(store, view, { backend: webgpu }).'
      : "Only three's WebGLRenderer and WebGPURenderer can be picked and outlined."
  throw new PickingError('unsupported-renderer', message)
}

/** Gives each view under one store the backend for its renderer, and the same one to all who ask. */
export class ViewBackends {
  private readonly byView = new WeakMap<AnyView, ViewResources>()

  private readonly shared: StoreResources

  constructor(store: PickingStore) {
    this.shared = { sharedDraws: internalsOf(store).service(SharedDraws), lookSources: new WeakMap() }
  }

  resourcesOf(view: AnyView, other?: PickingBackend): ViewResources {
    const resources = this.byView.get(view) ?? new ViewResources(view, backendFor(view.renderer, other), this.shared)
    this.byView.set(view, resources)
    return resources
  }
}

import type { WebGLRenderer } from 'three'
import { PickingError } from '../core/errors.ts'
import { ViewResources } from '../core/scene/ViewResources.ts'
import type { AnyRenderer, AnyView } from '../core/view.ts'
import { WebGLBackend } from './webgl/WebGLBackend.ts'

function isWebGl(renderer: AnyRenderer): renderer is WebGLRenderer {
  return !('isWebGPURenderer' in renderer) && 'properties' in renderer
}

/** Gives each view under one store the backend for its renderer, and the same one to all who ask. */
export class ViewBackends {
  private readonly byView = new WeakMap<AnyView, ViewResources>()

  resourcesOf(view: AnyView): ViewResources {
    let resources = this.byView.get(view)
    if (resources) return resources
    const { renderer } = view
    if (!isWebGl(renderer)) {
      const message = 'Only WebGLRenderer can be picked and outlined: WebGPURenderer is not supported yet.'
      throw new PickingError('unsupported-renderer', message)
    }
    this.byView.set(view, (resources = new ViewResources(view, new WebGLBackend(renderer))))
    return resources
  }
}

import type { LookPainter, LookSource } from '../core/backend/LookPainter.ts'
import { Appearances } from '../core/highlight/appearance/Appearances.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { AnyRenderer } from '../core/view.ts'
import { extend } from './extension.ts'
import { WebGLLookPainter } from './webgl/looks/WebGLLookPainter.ts'
import type { WebGLBackend } from './webgl/WebGLBackend.ts'

/** The appearances under one store. Views that share a renderer share them, as it is the renderer that is hooked into. */
export class StoreAppearances {
  private readonly store: PickingStore
  private readonly byRenderer = new WeakMap<AnyRenderer, Appearances>()

  constructor(store: PickingStore) {
    this.store = store
  }

  of({ view: { renderer }, backend }: ViewResources): Appearances {
    if (!this.byRenderer.has(renderer)) {
      const { shared, looks } = extend(this.store)
      const paint = (source: LookSource): LookPainter => {
        const painter = backend.createLookPainter?.(source) ?? new WebGLLookPainter(backend as WebGLBackend, source)
        looks.set(renderer, source)
        return {
          redrawShadows: () => painter.redrawShadows?.(),
          dispose() {
            looks.delete(renderer)
            painter.dispose()
          },
        }
      }
      this.byRenderer.set(renderer, new Appearances(this.store, shared, paint))
    }
    return this.byRenderer.get(renderer)!
  }
}

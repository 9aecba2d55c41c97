import { forEachDrawn } from '../culling/traverse.ts'
import { materialsOf } from '../drawables.ts'
import type { IdPass } from '../gl/IdPass.ts'
import { programOf } from '../gl/rendererInternals.ts'
import { keepingRendererState } from '../gl/rendererState.ts'
import type { WindowTarget } from '../gl/WindowTarget.ts'
import type { View } from '../view.ts'

const DELAY_MS = 100
const ONE_PIXEL = { x: 0, y: 0, width: 1, height: 1 }

/** Starts compiling a derived shader for each one that the visible frame uses, so that the first click need not. */
export class CompileAhead {
  private readonly view: View
  private readonly pass: IdPass
  private readonly target: WindowTarget
  private met = new WeakSet<object>()
  private newestProgram: unknown
  private queue: (() => void)[] = []
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(view: View, pass: IdPass) {
    this.view = view
    this.pass = pass
    this.target = pass.createTarget()
  }

  /** Cheap enough for every frame: the scene is only searched once the renderer has compiled something new. */
  check(): void {
    this.timer ??= setTimeout(this.step, DELAY_MS)
  }

  dispose(): void {
    clearTimeout(this.timer)
    this.timer = this.newestProgram = undefined
    this.queue = []
    this.met = new WeakSet()
  }

  private readonly step = (): void => {
    const { renderer } = this.view
    this.timer = undefined
    if (renderer.getContext().isContextLost()) return
    if (renderer.info.programs?.at(-1) !== this.newestProgram) this.search()
    const compile = this.queue.shift()
    if (compile) {
      keepingRendererState(renderer, () => {
        // A program depends on whether it draws to the canvas.
        this.target.bind(renderer, ONE_PIXEL)
        compile()
      })
      this.target.dispose()
    }
    this.newestProgram = renderer.info.programs?.at(-1)
    if (this.queue.length > 0) this.timer = setTimeout(this.step)
  }

  private search(): void {
    for (const layer of this.view.layers()) {
      const lights = forEachDrawn(layer.scene, layer.camera, (object) => {
        for (const material of materialsOf(object)) {
          const program = material && programOf(this.view.renderer, material)
          if (!program || this.met.has(program)) continue
          this.met.add(program)
          this.queue.push(() => {
            // It may have been disposed of while it waited.
            if (programOf(this.view.renderer, material)) this.pass.compile(object, material, { ...layer, lights })
          })
        }
      })
    }
  }
}

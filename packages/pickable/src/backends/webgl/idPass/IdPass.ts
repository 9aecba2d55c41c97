import { Vector4 } from 'three'
import type { Material, WebGLRenderer } from 'three'
import type { IdRequest } from '../../../core/backend/IdBuffer.ts'
import type { RenderList } from '../../../core/backend/RenderList.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { deferUploadCallbacks } from '../../shared/deferUploadCallbacks.ts'
import { sidesOf } from '../../shared/draws.ts'
import type { ShaderSources } from '../glsl/ShaderSources.ts'
import { programOf } from '../rendererInternals.ts'
import type { Program } from '../rendererInternals.ts'
import { RenderScope } from '../RenderScope.ts'
import { inDrawOrder } from './drawOrder.ts'
import type { Draw } from './drawOrder.ts'
import { IdDraws } from './IdDraws.ts'
import type { ListContext, PassPurpose } from './IdDraws.ts'
import type { IdTarget } from './IdTarget.ts'
import { PartialDraws } from './PartialDraws.ts'
import type { PartialDraw } from './PartialDraws.ts'
import { withRenderHooks } from './renderHooks.ts'
import { throwingShaderFailures } from './shaderFailures.ts'
import { drawsForStacks } from './StackTarget.ts'

/** Draws objects with their own shaders, writing ids in place of colours. Picks and outlines share one per view. */
export class IdPass {
  private readonly renderer: WebGLRenderer
  private readonly draws: IdDraws
  private readonly partialDraws = new PartialDraws()
  private readonly scope = new RenderScope()

  constructor(renderer: WebGLRenderer, sources: ShaderSources) {
    this.renderer = renderer
    this.draws = new IdDraws(renderer, sources)
  }

  /** Leaves `target` bound: call it inside `keepingRendererState`. */
  draw(target: IdTarget, { lists, window, alphaThreshold }: IdRequest, purpose: PassPurpose): void {
    const { renderer } = this
    target.bind(renderer, window)
    this.clear('all')
    try {
      this.draws.during(purpose, () => {
        for (const list of lists) this.drawList({ list, target, purpose, alphaThreshold }, list === lists[0])
      })
    } finally {
      target.tables.sweep()
    }
  }

  /** Starts compiling what the object would be drawn with. A target must be bound. */
  compile(object: Drawable, material: Material, list: RenderList): (Program | undefined)[] {
    const derived = this.draws.materials.of(material)
    return sidesOf(material).map((side) => {
      derived.prepare(side, object)
      this.scope.compile(this.renderer, object, derived.material, list)
      return programOf(this.renderer, derived.material)
    })
  }

  mayDiscard(material: Material): boolean {
    return this.draws.mayDiscard(material)
  }

  /** Frees everything on the GPU. The pass can still be used, and builds what it needs again. */
  dispose(): void {
    this.draws.dispose()
    this.partialDraws.dispose()
  }

  private clear(what: RenderList['clears'] | 'masks'): void {
    const { renderer } = this
    const gl = renderer.getContext() as WebGL2RenderingContext
    renderer.state.buffers.color.setMask(true)
    renderer.state.buffers.depth.setMask(true)
    // renderer.clear() would turn a white clear colour into id 1.
    if (what === 'all') gl.clearBufferuiv(gl.COLOR, 0, [0, 0, 0, 0])
    if (what !== 'nothing') renderer.clear(false, true, what !== 'depth')
  }

  private drawList(context: ListContext, isFirst: boolean): void {
    const { renderer, partialDraws } = this
    const { list, target } = context
    const { x, y, width, height } = list.viewport
    // Fat lines read their resolution from the renderer's viewport, which may still be another view's.
    if (!list.arrayCamera) renderer.setViewport(new Vector4(x, y, width, height).divideScalar(renderer.getPixelRatio()))
    target.place(renderer, list.viewport, target.scissorIn(list.scissor))
    if (!isFirst) this.clear(list.clears)
    const draws = inDrawOrder(list, renderer.sortObjects)
    if (draws.length === 0) return
    this.draws.uniforms.setPass(list, target)
    try {
      const parts = draws.map(({ listed, group }) => partialDraws.of(listed, group, this.draws.mustRotate(listed)))
      const objects = draws.map(({ listed }) => listed.object)
      deferUploadCallbacks(objects, () =>
        this.scope.run(
          renderer,
          list.camera,
          { objects: [...objects, ...partialDraws.inUse], lights: list.lights },
          () => throwingShaderFailures(renderer, () => this.drawParts(draws, parts, context)),
        ),
      )
    } finally {
      partialDraws.release()
    }
  }

  private drawParts(draws: Draw[], parts: PartialDraw[], context: ListContext): void {
    const { renderer } = this
    const { uniforms } = this.draws
    const { list, target, purpose } = context
    const drawAll = (some: Draw[], how: ListContext): void =>
      some.forEach((draw, at) => {
        if (draw.clears) this.clear('masks')
        withRenderHooks(renderer, draw, parts[at]!.object, list, (lendsShader) =>
          this.draws.draw(draw, parts[at]!, how, lendsShader, draw === some.at(-1)),
        )
      })
    // Faint fragments write the same depth, whether or not they count.
    const stacked = purpose === 'depth' ? [] : drawsForStacks(draws)
    const stacks = stacked.length > 0 && target.stacksFor(renderer)
    try {
      if (stacks) {
        const scissor = target.scissorIn(list.scissor)
        stacks.begin(renderer, target.window)
        stacks.place(renderer, list.viewport, scissor)
        uniforms.setStacks('sum')
        drawAll(stacked, { ...context, sumsStacks: true })
        target.place(renderer, list.viewport, scissor)
        uniforms.setStacks('read', stacks)
      }
      drawAll(draws, context)
    } finally {
      uniforms.setStacks('none')
    }
  }
}

import type { Texture, WebGLRenderer, WebGLRenderTarget } from 'three'
import type {
  Compositor,
  FinishedRender,
  LineStyle,
  OutlineMask,
  PaintTarget,
} from '../../../core/backend/Compositor.ts'
import type { RenderList } from '../../../core/backend/RenderList.ts'
import { materialsOf } from '../../../core/drawables.ts'
import type { Rect } from '../../../core/rect.ts'
import type { PassPurpose } from '../idPass/IdDraws.ts'
import type { IdPass } from '../idPass/IdPass.ts'
import { IdTarget } from '../idPass/IdTarget.ts'
import type { Precompiler } from '../Precompiler.ts'
import { keepingRendererState } from '../rendererState.ts'
import { CanvasDepth, withDepthTexture } from './CanvasDepth.ts'
import { markTarget, OutlinePainter } from './OutlinePainter.ts'
import type { DepthWindow, MarkTargets } from './OutlinePainter.ts'

/** An ID target whose depth can be read, which remembers the mask that it was last drawn for. */
class MaskTarget extends IdTarget {
  drawnFor: WeakSet<OutlineMask> = new WeakSet()

  constructor() {
    super(withDepthTexture)
  }
}

/** Draws each outline's mask, finds the scene's depth behind it, and has the painter turn the two into a line. */
export class WebGLCompositor implements Compositor {
  private readonly renderer: WebGLRenderer
  private readonly pass: IdPass
  private readonly precompiler: Precompiler
  private readonly painter: OutlinePainter
  private readonly canvasDepth: CanvasDepth
  private readonly copiedDepth = new WeakMap<FinishedRender, Texture | null>()
  private readonly redrawnDepth = new MaskTarget()
  private readonly targets = new Map<object, MarkTargets & { mask: MaskTarget }>()

  constructor(renderer: WebGLRenderer, pass: IdPass, precompiler: Precompiler) {
    this.renderer = renderer
    this.pass = pass
    this.precompiler = precompiler
    this.painter = new OutlinePainter(renderer)
    this.canvasDepth = new CanvasDepth(renderer)
  }

  precompile(): void {
    this.precompiler.add(this, () => this.painter.compile())
  }

  isCompiling({ list }: OutlineMask): boolean {
    return this.precompiler.isCompiling(() => list.objects.flatMap(({ object }) => materialsOf(object)), this)
  }

  /** On a tiled GPU with implicit multisampling, the canvas's depth is gone once anything else has been drawn to. */
  keepDepth(context: FinishedRender, window: Rect): void {
    if (!context.depthOnScreen) return
    keepingRendererState(this.renderer, () => this.copiedDepth.set(context, this.canvasDepth.read(window)))
  }

  paint(owner: object, mask: OutlineMask, style: LineStyle, context: FinishedRender, target: PaintTarget): void {
    const { targets } = this
    if (!targets.has(owner)) targets.set(owner, { mask: new MaskTarget(), edges: markTarget(), rows: markTarget() })
    const own = targets.get(owner)!
    keepingRendererState(this.renderer, () => {
      const shared = [...targets.values()].find((other) => other.mask.drawnFor.has(mask))
      const ids = shared?.mask ?? this.draw(own.mask, mask, mask.list, 'mask')
      const depth = style.hiddenOpacity < 1 ? this.depthBehind(mask, context) : null
      this.painter.paint({ mask, ids, depth, style, context }, own, target as WebGLRenderTarget | null)
    })
  }

  release(owner: object): void {
    const own = this.targets.get(owner)
    for (const target of [own?.mask, own?.edges, own?.rows]) target?.dispose()
    this.targets.delete(owner)
  }

  dispose(): void {
    this.precompiler.cancel(this)
    for (const owner of this.targets.keys()) this.release(owner)
    for (const owned of [this.painter, this.canvasDepth, this.redrawnDepth]) owned.dispose()
  }

  private depthBehind(mask: OutlineMask, context: FinishedRender): DepthWindow {
    const copied = this.copiedDepth.get(context)
    if (copied) return { texture: copied, originX: 0, originY: 0 }
    const { redrawnDepth } = this
    if (!redrawnDepth.drawnFor.has(mask)) this.draw(redrawnDepth, mask, mask.occluders(), 'depth')
    const { target, originX, originY } = redrawnDepth
    return { texture: target.depthTexture!, originX, originY }
  }

  private draw(target: MaskTarget, mask: OutlineMask, list: RenderList, purpose: PassPurpose): MaskTarget {
    this.pass.draw(target, { lists: [list], window: mask.window, alphaThreshold: mask.alphaThreshold }, purpose)
    target.drawnFor = new WeakSet([mask])
    return target
  }
}

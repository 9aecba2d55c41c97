import { Vector2 } from 'three'
import type { RenderTarget } from 'three'
import { TSL } from 'three/webgpu'
import type { NodeMaterial, WebGPURenderer } from 'three/webgpu'
import type {
  Compositor,
  FinishedRender,
  LineStyle,
  OutlineMask,
  PaintTarget,
} from '../../../core/backend/Compositor.ts'
import type { RenderList } from '../../../core/backend/RenderList.ts'
import { subtractRects } from '../../../core/rect.ts'
import type { Rect } from '../../../core/rect.ts'
import { lineSpansOf, screenColor } from '../../shared/outlineLine.ts'
import type { IdPass } from '../idPass/IdPass.ts'
import { IdTarget } from '../idPass/IdTarget.ts'
import { Quad } from '../Quad.ts'
import { withPlainRenderer } from '../rendererState.ts'
import { flipRect, originOf } from '../topLeft.ts'
import { WindowTarget } from '../WindowTarget.ts'
import { EdgeNodes } from './EdgeNodes.ts'
import { LineNodes } from './LineNodes.ts'

const { ivec2, screenCoordinate, uniform } = TSL

/** An ID target that remembers the mask that it was last drawn for. */
class MaskTarget extends IdTarget {
  drawnFor: WeakSet<OutlineMask> = new WeakSet()
}

/** What each outline keeps at its own size. */
interface OutlineTargets {
  mask: MaskTarget
  edges: WindowTarget
  rows: WindowTarget
}

/** Draws each outline's mask and the scene's depth behind it, and turns the two into a line. */
export class NodeCompositor implements Compositor {
  private readonly renderer: WebGPURenderer
  private readonly pass: IdPass
  private readonly quad = new Quad()
  private readonly sceneDepth = new MaskTarget()
  private readonly targets = new Map<object, OutlineTargets>()
  /** The canvas pixel at the top left of what is being drawn to. */
  private readonly origin = uniform(new Vector2())
  private readonly edges = new EdgeNodes()
  private readonly line = new LineNodes()
  private readonly findEdges: NodeMaterial
  private readonly scanRows: NodeMaterial
  private readonly composite: NodeMaterial

  constructor(renderer: WebGPURenderer, pass: IdPass) {
    const pixel = ivec2(screenCoordinate.add(this.origin).floor())
    this.renderer = renderer
    this.pass = pass
    this.findEdges = this.quad.material(this.edges.marks(pixel))
    this.scanRows = this.quad.material(this.line.nearestInRow(pixel))
    this.composite = this.quad.material(this.line.line(pixel), 'over')
  }

  paint(owner: object, mask: OutlineMask, style: LineStyle, context: FinishedRender, target: PaintTarget): void {
    const { renderer, targets, edges, line, sceneDepth } = this
    if (!targets.has(owner))
      targets.set(owner, { mask: new MaskTarget(), edges: new WindowTarget(), rows: new WindowTarget() })
    const own = targets.get(owner)!
    const { width, span, seamSpan, window } = lineSpansOf(mask, style.width * renderer.getPixelRatio())
    const fromTop = (rect: Rect): Rect => flipRect(rect, context.frame.buffer.height)
    withPlainRenderer(renderer, () => {
      const shared = [...targets.values()].find((other) => other.mask.drawnFor.has(mask))
      edges.mask.read(shared?.mask ?? this.drawIds(own.mask, mask, mask.list, 'mask'))
      const needsDepth = style.hiddenOpacity < 1
      if (needsDepth && !sceneDepth.drawnFor.has(mask)) this.drawIds(sceneDepth, mask, mask.occluders(), 'depth')
      edges.scene.read(needsDepth ? sceneDepth : null)
      edges.dropsHidden.value = Number(style.hiddenOpacity === 0)
      edges.activeId.value = style.activeId
      edges.activeIndex.value = style.activeIndex
      this.drawMarks(own.edges, this.findEdges, fromTop(mask.window))

      line.edges.read(own.edges)
      line.span.value = span
      line.seamSpan.value = seamSpan
      this.drawMarks(own.rows, this.scanRows, fromTop({ ...window, y: mask.window.y, height: mask.window.height }))

      line.rows.read(own.rows)
      line.width.value = width
      line.color.value = screenColor(style.color)
      line.activeColor.value = screenColor(style.activeColor)
      line.opacity.value = width > 0 ? style.opacity : 0
      line.hiddenOpacity.value = style.hiddenOpacity
      line.fill.value = style.fill
      line.multisampled.value = Number(renderer.samples > 0)
      for (const part of subtractRects(window, style.gaps)) {
        this.drawPixels(this.composite, target, originOf(target, context.frame), fromTop(part))
      }
    })
  }

  release(owner: object): void {
    const own = this.targets.get(owner)
    for (const target of [own?.mask, own?.edges, own?.rows]) target?.dispose()
    this.targets.delete(owner)
  }

  dispose(): void {
    for (const owner of this.targets.keys()) this.release(owner)
    for (const owned of [this.quad, this.sceneDepth, this.edges, this.line]) owned.dispose()
  }

  private drawIds(target: MaskTarget, mask: OutlineMask, list: RenderList, purpose: 'mask' | 'depth'): MaskTarget {
    this.pass.draw(target, { lists: [list], window: mask.window, alphaThreshold: mask.alphaThreshold }, purpose)
    target.drawnFor = new WeakSet([mask])
    return target
  }

  private drawMarks(marks: WindowTarget, material: NodeMaterial, window: Rect): void {
    marks.fit(this.renderer, window, { depthBuffer: false })
    this.drawPixels(material, marks.target, [marks.originX, marks.originY], window)
  }

  private drawPixels(material: NodeMaterial, target: RenderTarget | null, [x, y]: [number, number], rect: Rect): void {
    this.origin.value.set(x, y)
    this.quad.draw(this.renderer, material, target, { ...rect, x: rect.x - x, y: rect.y - y })
  }
}

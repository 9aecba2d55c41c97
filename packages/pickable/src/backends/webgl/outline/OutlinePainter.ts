import { GLSL3, RGBAIntegerFormat } from 'three'
import type { ShaderMaterial, Texture, WebGLRenderer, WebGLRenderTarget } from 'three'
import type { FinishedRender, LineStyle, OutlineMask } from '../../../core/backend/Compositor.ts'
import { subtractRects } from '../../../core/rect.ts'
import { lineSpansOf, screenColor } from '../../shared/outlineLine.ts'
import { shaderProjectionOf } from '../projection.ts'
import { originOf, OVER, pixelMaterial, Quad, screenOf, withUniforms } from '../Quad.ts'
import type { Program } from '../rendererInternals.ts'
import { WindowTarget } from '../WindowTarget.ts'
import { COMPOSITE, DEPTH_ENCODING, EDGES, ROWS } from './shaders.ts'

/** A depth texture, and the canvas pixel at its bottom left. */
export interface DepthWindow {
  texture: Texture
  originX: number
  originY: number
}

export interface Painting {
  mask: OutlineMask
  /** The mask, drawn. */
  ids: WindowTarget
  /** `null` when hidden parts are shown like the rest. */
  depth: DepthWindow | null
  style: LineStyle
  context: FinishedRender
}

/** Where the first two passes leave their results. */
export interface MarkTargets {
  edges: WindowTarget
  rows: WindowTarget
}

export const markTarget = (): WindowTarget =>
  new WindowTarget(() => ({ format: RGBAIntegerFormat, internalFormat: 'RGBA8UI', depthBuffer: false }))

/** Turns a mask into a line: finds its edges, measures the distance to them, and blends the colour over the frame. */
export class OutlinePainter {
  private readonly renderer: WebGLRenderer
  private readonly quad = new Quad()
  private readonly findEdges = pixelMaterial(EDGES, {}, { glslVersion: GLSL3 })
  private readonly scanRows = pixelMaterial(ROWS, {}, { glslVersion: GLSL3 })
  private readonly composite = pixelMaterial(COMPOSITE, {}, OVER)

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  /** A render target must be bound. Leaves the canvas bound. */
  compile(): (Program | undefined)[] {
    const { renderer, quad } = this
    const programs = [this.findEdges, this.scanRows].map((material) => quad.compile(renderer, material))
    renderer.setRenderTarget(null)
    return [...programs, quad.compile(renderer, this.composite)]
  }

  paint(painting: Painting, { edges, rows }: MarkTargets, destination: WebGLRenderTarget | null): void {
    const { renderer, quad } = this
    const { mask, ids, depth, style, context } = painting
    const { width, span, seamSpan, window } = lineSpansOf(mask, style.width * renderer.getPixelRatio())
    const isDrawnDirectly = context.depthOnScreen || !!context.frame.buffer.session
    const multisampled = isDrawnDirectly && renderer.getContext().getContextAttributes()?.antialias === true
    const { toEye, logFar } = shaderProjectionOf(renderer, mask.list.camera)
    const encoding = logFar > 0 ? 'logarithmic' : renderer.state.buffers.depth.getReversed() ? 'reversed' : 'standard'
    const { placedWindow: held, originX: left, originY: bottom } = ids
    const bounds = [held.x, held.y, held.x + held.width - 1, held.y + held.height - 1]
    const shared = (x: number, y: number): object => ({
      targetOrigin: [x - left, y - bottom],
      bounds,
      span,
      seamSpan,
      multisampled,
    })
    const into = ({ target, originX, originY }: WindowTarget, material: ShaderMaterial, values: object): void =>
      quad.draw(renderer, withUniforms(material, { ...values, ...shared(originX, originY) }), target)

    edges.bind(renderer, mask.window)
    into(edges, this.findEdges, {
      source: ids.target.texture,
      maskDepth: ids.target.depthTexture,
      sceneDepth: depth?.texture ?? null,
      sceneDepthOrigin: [(depth?.originX ?? 0) - left, (depth?.originY ?? 0) - bottom],
      depthEncoding: DEPTH_ENCODING[depth ? encoding : 'none'],
      toEye,
      logFar,
      dropsHidden: style.hiddenOpacity === 0,
      fills: style.fill > 0,
      activeId: style.activeId,
      activeIndex: style.activeIndex,
    })

    const source = edges.target.texture
    rows.bind(renderer, { ...window, y: mask.window.y, height: mask.window.height })
    into(rows, this.scanRows, { source })

    const [originX, originY] = originOf(destination, context.frame)
    withUniforms(this.composite, {
      ...shared(originX, originY),
      source,
      rows: rows.target.texture,
      rowsOriginX: rows.originX - left,
      width,
      color: screenColor(style.color),
      activeColor: screenColor(style.activeColor),
      opacity: width > 0 ? style.opacity : 0,
      hiddenOpacity: style.hiddenOpacity,
      fill: style.fill,
    })
    for (const part of subtractRects(window, style.gaps)) {
      const placed = { ...part, x: part.x - originX, y: part.y - originY }
      quad.draw(renderer, this.composite, destination ?? screenOf(context.frame), { viewport: placed, scissor: placed })
    }
  }

  dispose(): void {
    for (const owned of [this.quad, this.findEdges, this.scanRows, this.composite]) owned.dispose()
  }
}

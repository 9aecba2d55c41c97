import { GLSL3, RGBAIntegerFormat } from 'three'
import type { PerspectiveCamera, ShaderMaterial, WebGLRenderer, WebGLRenderTarget } from 'three'
import { inverseProjectionOf } from '../../gl/projection.ts'
import { WindowTarget } from '../../gl/WindowTarget.ts'
import { growRect, intersectRects } from '../../rect.ts'
import type { Shot } from '../Effect.ts'
import { OVER, pixelMaterial, withUniforms } from '../Quad.ts'
import type { Quad } from '../Quad.ts'
import type { DepthWindow } from './SceneDepth.ts'
import { COMPOSITE, DEPTH_ENCODING, EDGES, ROWS } from './shaders.ts'
import { HIDDEN_OPACITY, screenColor } from './style.ts'
import type { OutlineStyle } from './style.ts'

export interface Painting {
  shot: Shot
  style: OutlineStyle
  mask: WindowTarget
  hasSeams: boolean
  depth: DepthWindow | null
  active: { label: number; index: number }
}

const markTarget = (): WindowTarget =>
  new WindowTarget(() => ({ format: RGBAIntegerFormat, internalFormat: 'RGBA8UI', depthBuffer: false }))

function windowUniforms(name: string, { target, originX, originY, window }: WindowTarget): Record<string, unknown> {
  const { x, y, width, height } = window
  return {
    [name]: target.texture,
    [`${name}Origin`]: [originX, originY],
    [`${name}Window`]: [x, y, x + width - 1, y + height - 1],
  }
}

function depthEncodingOf(renderer: WebGLRenderer, camera: PerspectiveCamera): number {
  if (renderer.capabilities.logarithmicDepthBuffer && camera.isPerspectiveCamera) return DEPTH_ENCODING.logarithmic
  return renderer.state.buffers.depth.getReversed() ? DEPTH_ENCODING.reversed : DEPTH_ENCODING.standard
}

/** Turns a mask into a line: finds its edges, measures the distance to them, and blends the colour over the frame. */
export class OutlinePainter {
  private readonly edges = markTarget()
  private readonly rows = markTarget()
  private readonly findEdges = pixelMaterial(EDGES, {}, { glslVersion: GLSL3 })
  private readonly scanRows = pixelMaterial(ROWS, {}, { glslVersion: GLSL3 })
  private readonly composite = pixelMaterial(COMPOSITE, {}, OVER)

  paint(renderer: WebGLRenderer, quad: Quad, destination: WebGLRenderTarget | null, painting: Painting): void {
    const { shot, style, mask, depth, active } = painting
    const { viewport, visible } = shot.frame
    const camera = shot.layer.camera as PerspectiveCamera
    const width = style.width * renderer.getPixelRatio()
    const multisampled = shot.depthOnScreen && renderer.getContext().getContextAttributes()?.antialias === true
    // A distance is kept in one byte.
    const reach = Math.min(255, Math.ceil(width + 1.5) - 1)
    const seamReach = painting.hasSeams ? Math.ceil(Math.max(width / 2, 1) + 0.5) - 1 : 0
    const window = intersectRects(growRect(mask.window, reach), visible)
    const into = (target: WindowTarget, material: ShaderMaterial, values: Record<string, unknown>): void =>
      quad.draw(
        renderer,
        withUniforms(material, { ...values, targetOrigin: [target.originX, target.originY] }),
        target.target,
      )

    this.edges.bind(renderer, mask.window)
    into(this.edges, this.findEdges, {
      ...windowUniforms('mask', mask),
      maskDepth: mask.target.depthTexture,
      multisampled,
      sceneDepth: depth?.texture ?? null,
      sceneDepthOrigin: [depth?.originX ?? 0, depth?.originY ?? 0],
      depthEncoding: depth ? depthEncodingOf(renderer, camera) : DEPTH_ENCODING.none,
      inverseProjection: inverseProjectionOf(renderer, camera),
      logFar: Math.log2((camera.far ?? 1) + 1),
      dropsHidden: style.hidden === 'hide',
      fills: style.fill > 0,
      activeLabel: active.label,
      activeIndex: active.index,
    })

    const measured = { ...windowUniforms('edges', this.edges), reach, seamReach }
    this.rows.bind(renderer, { ...window, y: mask.window.y, height: mask.window.height })
    into(this.rows, this.scanRows, measured)

    // A target of the chain holds only the view, where the canvas holds every view.
    const [originX, originY] = destination ? [viewport.x, viewport.y] : [0, 0]
    const placed = { ...window, x: window.x - originX, y: window.y - originY }
    withUniforms(this.composite, {
      ...measured,
      ...windowUniforms('rows', this.rows),
      targetOrigin: [originX, originY],
      width,
      color: screenColor(style.color),
      activeColor: screenColor(style.activeColor),
      opacity: width > 0 ? style.opacity : 0,
      hiddenOpacity: HIDDEN_OPACITY[style.hidden],
      fill: style.fill,
      multisampled,
    })
    quad.draw(renderer, this.composite, destination, { viewport: placed, scissor: placed })
  }

  dispose(): void {
    for (const owned of [this.edges, this.rows, this.findEdges, this.scanRows, this.composite]) owned.dispose()
  }
}

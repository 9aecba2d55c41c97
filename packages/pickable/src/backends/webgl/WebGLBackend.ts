import { UniformsLib, Vector2, Vector4 } from 'three'
import type { ArrayCamera, Camera, Material, Scene, ShaderMaterial, WebGLRenderer } from 'three'
import type { Backend, DrawListener, RenderDestination } from '../../core/backend/Backend.ts'
import type { Compositor, EffectChain, IdBufferPainter } from '../../core/backend/Compositor.ts'
import type { IdRequest, PassResult } from '../../core/backend/IdBuffer.ts'
import type { LookPainter, LookSource } from '../../core/backend/LookPainter.ts'
import type { RenderList } from '../../core/backend/RenderList.ts'
import type { Drawable } from '../../core/drawables.ts'
import { areaOf } from '../../core/rect.ts'
import type { Rect } from '../../core/rect.ts'
import { missingMember, requireMembers } from '../../core/threeVersion.ts'
import { isSessionTarget } from '../../core/view.ts'
import type { DrawingBuffer } from '../../core/ViewFrame.ts'
import { Readback } from '../shared/Readback.ts'
import { TexelBuffer } from '../shared/TexelBuffer.ts'
import { WebGLEffectChain } from './effects/EffectChain.ts'
import { ShaderSources } from './glsl/ShaderSources.ts'
import { AS_THREE, MOVES, VertexShaderAnalysis } from './glsl/VertexShaderAnalysis.ts'
import { WebGLIdBufferPainter } from './IdBufferPainter.ts'
import { Gatherer } from './idPass/Gatherer.ts'
import { IdPass } from './idPass/IdPass.ts'
import { IdTarget } from './idPass/IdTarget.ts'
import { WebGLLookPainter } from './looks/WebGLLookPainter.ts'
import { WebGLCompositor } from './outline/WebGLCompositor.ts'
import { Precompiler } from './Precompiler.ts'
import { compiledUniforms, RENDERER_MEMBERS } from './rendererInternals.ts'
import { keepingRendererState, outsideFrameStatistics } from './rendererState.ts'
import { SessionImage } from './SessionImage.ts'

/** A target above this many pixels was made for a marquee, and is freed at once. */
const KEPT_PIXELS = 256 * 256

const CONTEXT_EVENTS = ['webglcontextlost', 'webglcontextrestored']

const asRect = ({ x, y, z, w }: Vector4): Rect => ({ x, y, width: z, height: w })

/** Picking for three's `WebGLRenderer`. */
export class WebGLBackend implements Backend {
  private readonly renderer: WebGLRenderer
  private readonly idPass: IdPass
  private readonly precompiler: Precompiler
  private readonly gl: WebGL2RenderingContext
  private readonly sources: ShaderSources
  private readonly vertexShaders: VertexShaderAnalysis
  private readonly readback: Readback
  private readonly target = new IdTarget()
  private gatherer: Gatherer | undefined
  private readonly sessionImage: SessionImage
  private readonly canvasStencil: boolean

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
    this.gl = renderer.getContext() as WebGL2RenderingContext
    this.canvasStencil = this.gl.getContextAttributes()?.stencil ?? true
    this.sources = new ShaderSources(renderer)
    this.vertexShaders = new VertexShaderAnalysis(renderer, this.sources)
    this.idPass = new IdPass(renderer, this.sources)
    this.precompiler = new Precompiler(renderer, this.idPass)
    this.readback = new Readback(this.gl)
    this.sessionImage = new SessionImage(renderer)
  }

  /** Each render of a session may resolve a multisampled buffer over what was painted, and throw its depth away. */
  get paintsAtFrameEnd(): boolean {
    return this.renderer.xr.isPresenting
  }

  checkRenderer(): void {
    requireMembers(this.renderer, 'WebGLRenderer', RENDERER_MEMBERS)
  }

  read(request: IdRequest): Promise<PassResult> {
    return this.draw(request, (rect) => this.readback.later(rect)).then((words) => new TexelBuffer(words))
  }

  readSync(request: IdRequest): PassResult {
    return new TexelBuffer(this.draw(request, (rect) => this.readback.now(rect)))
  }

  movesVertices(object: Drawable, material: Material): boolean {
    return this.vertexShaders.of(object, material) === MOVES
  }

  /** The uniforms that three sizes points by are its own only in a PointsMaterial. */
  resizesPoints(object: Drawable, material: Material): boolean {
    return !('isPointsMaterial' in material) || this.vertexShaders.of(object, material) !== AS_THREE
  }

  shaderRevision(): number {
    this.checkRenderer()
    return this.sources.refresh()
  }

  sceneRendered(): void {
    // A pick reports a three that has changed. The app's own render must go on.
    if (!missingMember(this.renderer, RENDERER_MEMBERS)) this.sources.notePrograms()
  }

  watchDraws(scene: Scene, camera: Camera, listener: DrawListener): (() => boolean) | undefined {
    if (missingMember(this.renderer, RENDERER_MEMBERS)) return undefined
    this.sources.refresh()
    const { cameras } = camera as Partial<ArrayCamera>
    const { renderer } = this
    const draw = renderer.renderBufferDirect
    // Not by `intercept`, whose spreading of arguments shows in a frame of many draws.
    renderer.renderBufferDirect = (from, of, geometry, material, object, group) => {
      draw.call(renderer, from, of, geometry, material, object, group)
      // A shadow has no scene, and a mirror has a camera of its own.
      if (of === scene && (from === camera || cameras?.includes(from as never)))
        listener(object as Drawable, geometry, material)
    }
    return () => {
      renderer.renderBufferDirect = draw
      return true
    }
  }

  shaderInputsOf(material: Material): unknown[] {
    const uniforms = compiledUniforms(this.renderer, material) ?? (material as ShaderMaterial).uniforms ?? {}
    // Lights follow the camera.
    return Object.entries(uniforms).flatMap(([name, { value }]) =>
      name in UniformsLib.lights || name === 'clippingPlanes' ? [] : [value],
    )
  }

  mayDiscard(material: Material): boolean {
    return this.idPass.mayDiscard(material)
  }

  precompile(lists: () => readonly RenderList[]): void {
    if (!missingMember(this.renderer, RENDERER_MEMBERS)) this.precompiler.check(lists)
  }

  isCompiling(): boolean {
    return this.precompiler.isCompiling()
  }

  drawingBuffer(): DrawingBuffer {
    const { renderer, gl } = this
    const { x, y } = renderer.getSize(new Vector2()).multiplyScalar(renderer.getPixelRatio())
    if (renderer.xr.isPresenting) {
      const viewport = { x: 0, y: 0, width: x, height: y }
      return { width: x, height: y, viewport, session: { target: this.sessionImage.target() } }
    }
    // Before r188, three rounds a fractional size down instead, once any render target has been bound.
    const roundedDown = new Vector4(0, 0, x, y).floor()
    const isDown = !renderer.getRenderTarget() && renderer.getCurrentViewport(new Vector4()).equals(roundedDown)
    const viewport = asRect(isDown ? roundedDown : new Vector4(0, 0, x, y).round())
    return { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight, viewport }
  }

  destination(): RenderDestination {
    const { renderer, canvasStencil } = this
    const target = renderer.getRenderTarget()
    const inDevicePixels = (css: Vector4): Rect => asRect(css.multiplyScalar(renderer.getPixelRatio()).round())
    return {
      onScreen: renderer.xr.isPresenting ? isSessionTarget(target) : target === null,
      stencil: target ? target.stencilBuffer : canvasStencil,
      canvasStencil,
      viewport: inDevicePixels(renderer.getViewport(new Vector4())),
      scissor: renderer.getScissorTest() ? inDevicePixels(renderer.getScissor(new Vector4())) : null,
      clearsColor: renderer.autoClear && renderer.autoClearColor,
    }
  }

  viewportOf({ viewport }: Camera): Rect {
    // WebGL drops the fractions.
    return viewport ? asRect(viewport.clone().roundToZero()) : this.drawingBuffer().viewport
  }

  isLost(): boolean {
    return this.gl.isContextLost()
  }

  onContextChange(listener: () => void): () => void {
    const canvas = this.renderer.domElement
    for (const type of CONTEXT_EVENTS) canvas.addEventListener(type, listener)
    return () => CONTEXT_EVENTS.forEach((type) => canvas.removeEventListener(type, listener))
  }

  createCompositor(): Compositor {
    return new WebGLCompositor(this.renderer, this.idPass, this.precompiler)
  }

  createEffectChain(): EffectChain {
    return new WebGLEffectChain(this.renderer)
  }

  createIdBufferPainter(): IdBufferPainter {
    return new WebGLIdBufferPainter(this.renderer, this.idPass)
  }

  createLookPainter(source: LookSource): LookPainter {
    return new WebGLLookPainter(this.renderer, this, source)
  }

  dispose(): void {
    for (const owned of [this.readback, this.precompiler, this.target, this.gatherer, this.idPass]) owned?.dispose()
  }

  private draw<Result>(request: IdRequest, read: (rect: Rect) => Result): Result {
    const { renderer, target } = this
    try {
      return outsideFrameStatistics(renderer, () =>
        keepingRendererState(renderer, () => {
          if (request.pixels) {
            this.gatherer ??= new Gatherer()
            return read(this.gatherer.draw(renderer, this.idPass, request, request.pixels))
          }
          this.idPass.draw(target, request, 'pick')
          return read(target.placedWindow)
        }),
      )
    } finally {
      if (!request.pixels && areaOf(request.window) > KEPT_PIXELS) target.dispose()
    }
  }
}

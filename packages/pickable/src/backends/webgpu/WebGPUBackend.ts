import { Vector4 } from 'three'
import type { Camera, Material, Scene } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { Backend, DrawListener, RenderDestination } from '../../core/backend/Backend.ts'
import type { Compositor, EffectChain, IdBufferPainter } from '../../core/backend/Compositor.ts'
import type { IdRequest, PassResult } from '../../core/backend/IdBuffer.ts'
import type { LookPainter, LookSource } from '../../core/backend/LookPainter.ts'
import type { RenderList } from '../../core/backend/RenderList.ts'
import type { Drawable } from '../../core/drawables.ts'
import { PickingError } from '../../core/errors.ts'
import { areaOf } from '../../core/rect.ts'
import type { Rect } from '../../core/rect.ts'
import { missingMember, requireMembers } from '../../core/threeVersion.ts'
import { isScreen } from '../../core/view.ts'
import type { DrawingBuffer } from '../../core/ViewFrame.ts'
import { intercept } from '../shared/intercept.ts'
import { TexelBuffer } from '../shared/TexelBuffer.ts'
import { DeviceWatch } from './DeviceWatch.ts'
import { NodeEffectChain } from './EffectChain.ts'
import { NodeIdBufferPainter } from './IdBufferPainter.ts'
import { Gatherer } from './idPass/Gatherer.ts'
import { IdPass } from './idPass/IdPass.ts'
import { IdTarget } from './idPass/IdTarget.ts'
import { TargetReader } from './idPass/TargetReader.ts'
import { internalsOf, LOOK_MEMBERS, PASS_MEMBERS, RECORD_MEMBERS } from './internals.ts'
import { NodeLookPainter } from './looks/NodeLookPainter.ts'
import { movesVertices } from './movesVertices.ts'
import { NodeCompositor } from './outline/NodeCompositor.ts'
import { Precompiler } from './Precompiler.ts'
import { outsideFrameStatistics, withPlainRenderer } from './rendererState.ts'
import { screenSizeOf } from './screen.ts'
import { flipRect } from './topLeft.ts'

/** A target above this many pixels was made for a marquee, and is freed at once. */
const KEPT_PIXELS = 256 * 256

/**
 * Picking for three's `WebGPURenderer`. It offers no blocking read on the WebGL2 fallback either, so that an app
 * behaves the same whichever of the two its user gets.
 */
export class WebGPUBackend implements Backend {
  /** Each render to the canvas copies the renderer's own target over it again, and so over whatever was painted. */
  readonly paintsAtFrameEnd: boolean = true
  private readonly renderer: WebGPURenderer
  private readonly idPass: IdPass
  private readonly reader: TargetReader
  private readonly precompiler: Precompiler
  private readonly device: DeviceWatch
  private readonly target = new IdTarget()
  private gatherer: Gatherer | undefined
  private contextMovesVertices = false

  constructor(renderer: WebGPURenderer) {
    this.renderer = renderer
    this.idPass = new IdPass(renderer)
    this.reader = new TargetReader(renderer)
    this.device = new DeviceWatch(renderer)
    this.precompiler = new Precompiler(renderer, this.idPass, () => this.isLost())
  }

  checkRenderer(): void {
    requireMembers(this.renderer, 'WebGPURenderer', PASS_MEMBERS)
  }

  read(request: IdRequest): Promise<PassResult> {
    const { renderer, target } = this
    try {
      const reading = outsideFrameStatistics(renderer, () =>
        withPlainRenderer(renderer, () => this.drawAndRead(request)),
      )
      return reading.then((words) => new TexelBuffer(words))
    } finally {
      if (!request.pixels && areaOf(request.window) > KEPT_PIXELS) target.dispose()
    }
  }

  movesVertices(object: Drawable, material: Material): boolean {
    if (this.contextMovesVertices) return true
    return movesVertices(object, material, this.renderer.library.getMaterialNodeClass(material.type))
  }

  shaderRevision(): number {
    this.checkRenderer()
    this.contextMovesVertices = 'overrideNodes' in internalsOf(this.renderer).contextNode.getFlowContextData()
    return Number(this.contextMovesVertices)
  }

  sceneRendered(): void {
    this.idPass.noteFrame()
  }

  watchDraws(scene: Scene, camera: Camera, listener: DrawListener): (() => boolean) | undefined {
    if (missingMember(this.renderer, RECORD_MEMBERS)) return undefined
    this.shaderRevision()
    const internals = internalsOf(this.renderer)
    // three sets this anew for each render, so a shadow or a mirror inside this one is not heard of.
    const stop = intercept(internals, '_handleObjectFunction', (next, ...call) => {
      next(...call)
      const object = call[0] as Drawable
      listener(object, object.geometry, call[1])
    })
    return () => {
      stop()
      // A render bundle is run again with no call for each of its objects.
      return internals._renderLists.get(scene, camera, this.renderer.lighting).bundles.length === 0
    }
  }

  shaderInputsOf(material: Material): unknown[] {
    return this.idPass.shaderInputsOf(material)
  }

  mayDiscard(material: Material): boolean {
    return this.idPass.mayDiscard(material)
  }

  precompile(lists: () => readonly RenderList[]): void {
    if (!missingMember(this.renderer, PASS_MEMBERS)) this.precompiler.check(lists)
  }

  /** WebGPU builds pipelines away from the page's thread, and a read is never waited for. */
  isCompiling(): boolean {
    return false
  }

  drawingBuffer(): DrawingBuffer {
    const { width, height } = screenSizeOf(this.renderer)
    const session = this.renderer.xr.isPresenting ? {} : undefined
    return { width, height, viewport: { x: 0, y: 0, width, height }, session }
  }

  destination(): RenderDestination {
    const { renderer } = this
    const target = renderer.getRenderTarget()
    return {
      // The renderer draws into a target of its own first, and tone maps that onto the canvas.
      onScreen: isScreen(target) || 'isPostProcessingRenderTarget' in target!,
      stencil: target ? target.stencilBuffer : renderer.stencil,
      canvasStencil: renderer.stencil,
      viewport: this.inDevicePixels(renderer.getViewport(new Vector4())),
      scissor: renderer.getScissorTest() ? this.inDevicePixels(renderer.getScissor(new Vector4())) : null,
      clearsColor: renderer.autoClear && renderer.autoClearColor,
    }
  }

  viewportOf({ viewport }: Camera): Rect {
    return viewport ? this.inDevicePixels(viewport.clone()) : this.drawingBuffer().viewport
  }

  isLost(): boolean {
    return this.device.isLost()
  }

  onContextChange(listener: () => void): () => void {
    return this.device.subscribe(listener)
  }

  checkPaintable(): void {
    const { renderer } = this
    if (!renderer.xr.isPresenting || (renderer.getOutputRenderTarget()?.depth ?? 1) === 1) return
    throw new PickingError(
      'unsupported-renderer',
      'This WebXR session keeps each eye in a layer of a texture, which cannot be painted on. ' +
        'Make the WebGPURenderer with forceWebGL and without multiview.',
    )
  }

  createCompositor(): Compositor {
    return new NodeCompositor(this.renderer, this.idPass)
  }

  createEffectChain(): EffectChain {
    return new NodeEffectChain(this.renderer)
  }

  createIdBufferPainter(): IdBufferPainter {
    return new NodeIdBufferPainter(this.renderer, this.idPass)
  }

  createLookPainter(source: LookSource): LookPainter {
    requireMembers(this.renderer, 'WebGPURenderer', LOOK_MEMBERS)
    return new NodeLookPainter(this.renderer, source, () => this.destination().onScreen)
  }

  dispose(): void {
    for (const owned of [this.reader, this.precompiler, this.target, this.gatherer, this.idPass]) owned?.dispose()
  }

  private drawAndRead(request: IdRequest): Promise<Uint32Array> {
    const { renderer, reader, idPass, target } = this
    const { pixels } = request
    if (!pixels) return reader.read(target, (whileBound) => idPass.draw(target, request, 'pick', whileBound))
    const gatherer = (this.gatherer ??= new Gatherer())
    return reader.read(gatherer.gathered, (whileBound) => gatherer.draw(renderer, idPass, request, pixels, whileBound))
  }

  /** This renderer counts CSS pixels from the top, and rounds down. */
  private inDevicePixels(css: Vector4): Rect {
    const { x, y, width, height } = css.multiplyScalar(this.renderer.getPixelRatio()).floor()
    return flipRect({ x, y, width, height }, this.drawingBuffer().height)
  }
}

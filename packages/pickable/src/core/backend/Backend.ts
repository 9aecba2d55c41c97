import type { BufferGeometry, Camera, Material, Scene } from 'three'
import type { Drawable } from '../drawables.ts'
import type { Rect } from '../rect.ts'
import type { DrawingBuffer } from '../ViewFrame.ts'
import type { Compositor, EffectChain, IdBufferPainter } from './Compositor.ts'
import type { IdRequest, PassResult } from './IdBuffer.ts'
import type { LookPainter, LookSource } from './LookPainter.ts'
import type { RenderList } from './RenderList.ts'

/** Where the renderer is drawing. */
export interface RenderDestination {
  /** On the canvas, or during a WebXR session in its image. Not in any other render target. */
  onScreen: boolean
  /** Whether it has a stencil buffer, and whether the canvas has. */
  stencil: boolean
  canvasStencil: boolean
  /** In device pixels, when on the canvas. */
  viewport: Rect
  /** `null` while the scissor test is off. */
  scissor: Rect | null
  /** The renderer clears the colour before each render. */
  clearsColor: boolean
}

/** What a render list needs to know of shaders. */
export interface ShaderFacts {
  /** False only when the vertices are sure to land where three's own shaders put them, so that bounds hold. */
  movesVertices(object: Drawable, material: Material): boolean
  /** For points that it does not move: false only when they are sure to have the size that three gives them. */
  resizesPoints?(object: Drawable, material: Material): boolean
  /** False only once a pass has drawn this material, and its own shaders turned out never to discard. */
  mayDiscard(material: Material): boolean
  /** Looks for global changes to three's shaders. The result changes whenever `movesVertices` may answer otherwise. */
  shaderRevision(): number
}

export type DrawListener = (object: Drawable, geometry: BufferGeometry, material: Material) => void

/** All that the library needs of a GPU, for one view. */
export interface Backend extends ShaderFacts {
  /** Throws when the renderer lacks something undocumented that the backend relies on. */
  checkRenderer(): void
  /** Draws at the call, and settles when the GPU has finished. Reads settle in order. */
  read(request: IdRequest): Promise<PassResult>
  /** Missing where the GPU cannot be waited for. */
  readSync?(request: IdRequest): PassResult

  /** Cheap enough for every frame: `lists` is called later, and only when there is something new to compile. */
  precompile(lists: () => readonly RenderList[]): void
  /** A read that is made now might have to wait for the driver's compiler. */
  isCompiling(): boolean

  drawingBuffer(): DrawingBuffer
  /** Asked from a scene's own callbacks, just before and just after the app renders it. */
  destination(): RenderDestination
  /** Call after each of the app's renders, which may have compiled something. */
  sceneRendered(): void
  /**
   * Call from a scene's `onBeforeRender`, to hear of each object straight after that render has drawn it. The result
   * ends that, and says whether every draw was heard of. `undefined` where none can be.
   */
  watchDraws(scene: Scene, camera: Camera, listener: DrawListener): (() => boolean) | undefined
  /**
   * The values that a material's own vertex shader may read, such as its uniforms, once a pass has captured its vertices.
   * `NaN` stands for one that changes unseen.
   */
  shaderInputsOf(material: Material): unknown[]
  /** Where one camera of an ArrayCamera draws, in device pixels. */
  viewportOf(camera: Camera): Rect

  /** Effects must wait for the end of the frame, because a later render would paint over them. */
  readonly paintsAtFrameEnd?: boolean
  /** Throws when nothing can be painted over the frame that is on the screen. */
  checkPaintable?(): void
  createCompositor(): Compositor
  createEffectChain(): EffectChain
  createIdBufferPainter(): IdBufferPainter
  createLookPainter(source: LookSource): LookPainter

  isLost(): boolean
  /** Calls back when the context is lost, and when it is restored. Returns the function that stops it. */
  onContextChange(listener: () => void): () => void
  /** Frees everything on the GPU, and fails the reads in flight. It builds what it needs again if it is used. */
  dispose(): void
}

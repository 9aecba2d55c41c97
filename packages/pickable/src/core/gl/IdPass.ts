import { BackSide, DoubleSide, FrontSide, Matrix4, Vector2 } from 'three'
import type { Group, Light, Material, WebGLRenderer } from 'three'
import { Bounds } from '../culling/Bounds.ts'
import { Narrowing } from '../culling/Narrowing.ts'
import { hasRenderHooks } from '../culling/stock.ts'
import { Subsets } from '../culling/Subsets.ts'
import { itemKindOf } from '../items.ts'
import type { Drawable } from '../drawables.ts'
import type { Rect } from '../rect.ts'
import type { SceneLayer } from '../view.ts'
import { addsLight, faintPartsMask, leastAlphas } from './coverage.ts'
import { ShaderFailure } from './DerivedMaterial.ts'
import { DerivedMaterials } from './DerivedMaterials.ts'
import { inDrawOrder } from './drawOrder.ts'
import type { Draw } from './drawOrder.ts'
import { Excerpts } from './Excerpts.ts'
import type { Excerpt } from './Excerpts.ts'
import { DETAIL, INDEX_FROM } from './idShaders.ts'
import { LabelTable } from './LabelTable.ts'
import { inverseProjectionOf } from './projection.ts'
import { withoutDrawing } from './renderHooks.ts'
import { withProperties } from './rendererState.ts'
import { Stage } from './Stage.ts'
import { ID_TEXELS, WindowTarget } from './WindowTarget.ts'

const DEFAULT_ALPHA_THRESHOLD = 0.1

/** An object to draw, and what to write where it shows. */
export interface Subject {
  object: Drawable
  groupOrder: number
  label: number | LabelTable
  /** The only triangles, segments, points, instances or batch items that need drawing, ascending. */
  subset?: Uint32Array | null
  /** It is drawn only for what it does to the stencil, and for its render hooks. */
  stencilOnly?: boolean
  /** Its depth is needed afterwards, even if its material writes none. */
  keepsDepth?: boolean
}

/** The subjects of one scene. Each cast is drawn over the one before. */
export interface Cast extends SceneLayer {
  subjects: readonly Subject[]
  lights: readonly Light[]
}

export interface PassRequest {
  casts: readonly Cast[]
  window: Rect
  viewport: Rect
  detail: 'normal' | 'slope'
}

function throwShaderFailure(gl: WebGLRenderingContext, program: object, ...shaders: WebGLShader[]): never {
  const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)]
  throw new ShaderFailure(logs.join('\n').replaceAll('\0', '').trim())
}

function sidesOf({ transparent, side, forceSinglePass }: Material): Material['side'][] {
  return transparent && side === DoubleSide && !forceSinglePass ? [BackSide, FrontSide] : [side]
}

/** Draws objects with their own shaders, writing labels in place of colours. Picks and outlines share one per view. */
export class IdPass {
  readonly renderer: WebGLRenderer
  readonly bounds: Bounds
  readonly narrowing: Narrowing
  readonly subsets: Subsets
  private readonly excerpts = new Excerpts()
  private alphaThreshold = DEFAULT_ALPHA_THRESHOLD
  private readonly noTable = new LabelTable(0)
  private readonly uniforms = {
    pickInverseProjection: { value: new Matrix4() },
    pickOrigin: { value: new Vector2() },
    pickLabel: { value: 0 },
    pickIndexFrom: { value: 0 },
    pickTable: { value: this.noTable.texture },
    pickTableSize: { value: -1 },
    pickTableHasIndices: { value: false },
    pickMinAlpha: { value: new Vector2() },
    pickAdditive: { value: false },
    pickFaint: { value: false },
    pickDetail: { value: 0 },
  }
  private readonly materials: DerivedMaterials
  private readonly stage = new Stage()
  private readonly stencil: boolean
  private drawCount = 0

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
    this.bounds = new Bounds(renderer)
    this.narrowing = new Narrowing(this.bounds)
    this.subsets = new Subsets(this.bounds)
    this.materials = new DerivedMaterials(renderer, this.uniforms)
    this.stencil = renderer.getContext().getContextAttributes()?.stencil ?? true
  }

  /** The least alpha at which a blended fragment is picked and outlined. */
  setAlphaThreshold(threshold: number = DEFAULT_ALPHA_THRESHOLD): void {
    if (!(threshold >= 0 && threshold <= 1)) throw new RangeError(`alphaThreshold is from 0 to 1, not ${threshold}.`)
    this.alphaThreshold = threshold
  }

  /** A target for this pass. It has a stencil when the canvas has, so that masks work as they do there. */
  createTarget(): WindowTarget {
    return new WindowTarget(() => ({ ...ID_TEXELS, stencilBuffer: this.stencil }))
  }

  /** Leaves `target` bound: call it inside `keepingRendererState`. */
  draw(target: WindowTarget, { casts, window, viewport, detail }: PassRequest): void {
    const { renderer } = this
    const gl = renderer.getContext() as WebGL2RenderingContext
    const ratio = renderer.getPixelRatio()
    // Fat lines read their resolution from the renderer's viewport, which may still be another view's.
    renderer.setViewport(viewport.x / ratio, viewport.y / ratio, viewport.width / ratio, viewport.height / ratio)
    target.bind(renderer, window, viewport)
    this.uniforms.pickOrigin.value.set(target.originX, target.originY)
    renderer.state.buffers.color.setMask(true)
    // renderer.clear() would turn a white clear colour into label 1.
    gl.clearBufferuiv(gl.COLOR, 0, [0, 0, 0, 0])

    for (const cast of casts) {
      renderer.state.buffers.depth.setMask(true)
      renderer.clear(false, true, cast === casts[0])
      const draws = inDrawOrder(cast.subjects, cast, renderer.sortObjects)
      if (draws.length === 0) continue
      this.uniforms.pickInverseProjection.value = inverseProjectionOf(renderer, cast.camera)
      const excerpts = draws.map(({ subject, group }) =>
        this.excerpts.of(subject.object, group, subject.label, subject.subset),
      )
      const objects = [...draws.map((draw) => draw.subject.object), ...this.excerpts.inUse]
      try {
        this.stage.run(renderer, cast.camera, { objects, lights: cast.lights }, () =>
          // Throwing stops three before it draws with a broken program, which would run the previous one instead.
          withProperties(renderer.debug, { checkShaderErrors: true, onShaderError: throwShaderFailure }, () =>
            draws.forEach((draw, at) => this.drawWithHooks(draw, excerpts[at]!, cast, detail, draw === draws.at(-1))),
          ),
        )
      } finally {
        this.excerpts.release()
      }
    }
  }

  /** Starts compiling what the object would be drawn with. A target must be bound. */
  compile(object: Drawable, material: Material, cast: Omit<Cast, 'subjects'>): void {
    const derived = this.materials.of(material)
    for (const side of sidesOf(material)) {
      derived.prepare(side)
      this.stage.compile(this.renderer, object, derived.material, cast)
    }
  }

  /** Frees everything on the GPU. The pass can still be used, and builds what it needs again. */
  dispose(): void {
    this.materials.dispose()
    this.noTable.dispose()
    this.excerpts.dispose()
    this.subsets.dispose()
  }

  private drawWithHooks(
    draw: Draw<Subject>,
    excerpt: Excerpt,
    cast: Cast,
    detail: PassRequest['detail'],
    isLast: boolean,
  ): void {
    const { renderer } = this
    const { scene, camera } = cast
    const { material, subject } = draw
    const { object } = subject
    const { geometry } = object
    const group = draw.group as unknown as Group
    const hooked = hasRenderHooks(object, material)
    const before = (): void => {
      // A batch lists what it draws here, so its excerpt is the one to ask.
      const asked = object.isBatchedMesh ? excerpt.object : object
      asked.onBeforeRender(renderer, scene, camera, geometry, material, group)
      object.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld)
      object.normalMatrix.getNormalMatrix(object.modelViewMatrix)
      material.onBeforeRender(renderer, scene, camera, geometry, object, group)
    }
    if (hooked) withoutDrawing(renderer, before)
    else before()

    this.setUniforms(excerpt, material, detail)
    for (const side of subject.stencilOnly && !material.stencilWrite ? [] : sidesOf(material)) {
      this.drawSide(draw, excerpt, cast, side, false)
      // An integer target cannot blend, so what masks without showing takes a draw of its own.
      if (!isLast && faintPartsMask(material)) this.drawSide(draw, excerpt, cast, side, true)
    }

    if (hooked) withoutDrawing(renderer, () => object.onAfterRender(renderer, scene, camera, geometry, material, group))
  }

  private setUniforms({ object, label }: Excerpt, material: Material, detail: PassRequest['detail']): void {
    const { uniforms } = this
    const table = typeof label === 'number' ? null : label
    uniforms.pickLabel.value = table ? 0 : (label as number)
    uniforms.pickTable.value = (table ?? this.noTable).texture
    uniforms.pickTableSize.value = table?.size ?? -1
    uniforms.pickTableHasIndices.value = table?.hasIndices ?? false
    uniforms.pickIndexFrom.value = INDEX_FROM[itemKindOf(object) ?? 'none']
    uniforms.pickMinAlpha.value.fromArray(leastAlphas(material, this.alphaThreshold))
    uniforms.pickAdditive.value = addsLight(material)
    uniforms.pickDetail.value = DETAIL[detail === 'slope' && !material.depthTest ? 'neverHidden' : detail]
  }

  private drawSide(
    { subject, material }: Draw<Subject>,
    { object, geometry, groups }: Excerpt,
    { scene, camera }: Cast,
    side: Material['side'],
    faintParts: boolean,
  ): void {
    const derived = this.materials.of(material)
    this.uniforms.pickFaint.value = faintParts
    derived.material.colorWrite = material.colorWrite && !subject.stencilOnly && !faintParts
    derived.material.depthWrite =
      (material.depthWrite || Boolean(subject.keepsDepth && derived.material.colorWrite)) && !subject.stencilOnly
    for (;;) {
      derived.prepare(side)
      // three uploads uniforms only when the material's id changes, and the label differs with each draw.
      derived.material.id = -2 - (this.drawCount++ % 2 ** 30)
      try {
        for (const group of groups)
          this.renderer.renderBufferDirect(camera, scene, geometry, derived.material, object, group!)
        return derived.reportFallback()
      } catch (error) {
        if (!(error instanceof ShaderFailure && derived.degrade(error))) throw error
      }
    }
  }
}

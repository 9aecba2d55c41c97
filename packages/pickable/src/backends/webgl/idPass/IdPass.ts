import { BackSide, DoubleSide, FrontSide, LessEqualDepth, Vector4 } from 'three'
import type { Group, Material, WebGLRenderer } from 'three'
import type { IdRequest } from '../../../core/backend/IdBuffer.ts'
import type { RenderList } from '../../../core/backend/RenderList.ts'
import { askPackages } from '../../../core/compat/packages.ts'
import { hasRenderHooks } from '../../../core/drawables.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { NO_ID } from '../../../core/pickIds.ts'
import { intersectRects } from '../../../core/rect.ts'
import { faintPartsMask } from '../../shared/coverage.ts'
import { deferUploadCallbacks } from '../../shared/deferUploadCallbacks.ts'
import { withProperties } from '../../shared/withProperties.ts'
import type { ShaderSources } from '../glsl/ShaderSources.ts'
import { checkDrawn, programOf } from '../rendererInternals.ts'
import type { Program } from '../rendererInternals.ts'
import { RenderScope } from '../RenderScope.ts'
import { ShaderFailure, throwingShaderFailures } from './DerivedMaterial.ts'
import type { DerivationContext, DerivedMaterial } from './DerivedMaterial.ts'
import { DerivedMaterials } from './DerivedMaterials.ts'
import { inDrawOrder } from './drawOrder.ts'
import type { Draw } from './drawOrder.ts'
import type { IdTarget } from './IdTarget.ts'
import { PartialDraws } from './PartialDraws.ts'
import type { PartialDraw } from './PartialDraws.ts'
import { PassUniforms } from './PassUniforms.ts'
import { ProvokingVertex } from './ProvokingVertex.ts'
import { withoutDrawing } from './renderHooks.ts'
import { DrawVariants } from './variants/DrawVariants.ts'

/** A pick wants normals. An outline's mask and the depth behind it want slopes, and the mask its own depth too. */
export type PassPurpose = 'pick' | 'mask' | 'depth'

/** What the draws of one list share. */
interface ListContext {
  list: RenderList
  target: IdTarget
  purpose: PassPurpose
  alphaThreshold: number
}

const NEAREST_WINS = { depthTest: true, depthFunc: LessEqualDepth }

function sidesOf({ transparent, side, forceSinglePass }: Material): Material['side'][] {
  return transparent && side === DoubleSide && !forceSinglePass ? [BackSide, FrontSide] : [side]
}

/** Draws objects with their own shaders, writing ids in place of colours. Picks and outlines share one per view. */
export class IdPass {
  private readonly uniforms: PassUniforms
  private readonly materials: DerivedMaterials
  private readonly variants: DrawVariants
  private readonly renderer: WebGLRenderer
  private readonly provokingVertex: ProvokingVertex
  private readonly partialDraws = new PartialDraws()
  private readonly scope = new RenderScope()
  private readonly discards = new WeakMap<Material, boolean>()
  private drawCount = 0
  private isChecked = false

  constructor(renderer: WebGLRenderer, sources: ShaderSources) {
    this.renderer = renderer
    this.uniforms = new PassUniforms(renderer)
    this.provokingVertex = new ProvokingVertex(renderer)
    const context: DerivationContext = {
      renderer,
      sources,
      rewritten: new Map(),
      passUniforms: this.uniforms.values,
      onFlatVaryings: () => this.provokingVertex.choose('own'),
    }
    this.materials = new DerivedMaterials(context)
    this.variants = new DrawVariants(context, this.uniforms)
  }

  /** Leaves `target` bound: call it inside `keepingRendererState`. */
  draw(target: IdTarget, { lists, window, alphaThreshold }: IdRequest, purpose: PassPurpose): void {
    const { renderer } = this
    target.bind(renderer, window)
    this.clear('all')
    this.provokingVertex.begin(purpose === 'pick')
    try {
      for (const list of lists) this.drawList({ list, target, purpose, alphaThreshold }, list === lists[0])
    } finally {
      this.provokingVertex.choose('own')
      target.tables.sweep()
    }
  }

  /** Starts compiling what the object would be drawn with. A target must be bound. */
  compile(object: Drawable, material: Material, list: RenderList): (Program | undefined)[] {
    const derived = this.materials.of(material)
    return sidesOf(material).map((side) => {
      derived.prepare(side)
      this.scope.compile(this.renderer, object, derived.material, list)
      return programOf(this.renderer, derived.material)
    })
  }

  mayDiscard(material: Material): boolean {
    return this.discards.get(material) ?? true
  }

  /** Frees everything on the GPU. The pass can still be used, and builds what it needs again. */
  dispose(): void {
    for (const owned of [this.materials, this.uniforms, this.partialDraws, this.variants]) owned.dispose()
    this.provokingVertex.forget()
  }

  private clear(what: RenderList['clears']): void {
    const { renderer } = this
    const gl = renderer.getContext() as WebGL2RenderingContext
    renderer.state.buffers.color.setMask(true)
    renderer.state.buffers.depth.setMask(true)
    // renderer.clear() would turn a white clear colour into id 1.
    if (what === 'all') gl.clearBufferuiv(gl.COLOR, 0, [0, 0, 0, 0])
    if (what !== 'nothing') renderer.clear(false, true, what === 'all')
  }

  private drawList(context: ListContext, isFirst: boolean): void {
    const { renderer, partialDraws } = this
    const { list, target } = context
    const { x, y, width, height } = list.viewport
    // Fat lines read their resolution from the renderer's viewport, which may still be another view's.
    if (!list.arrayCamera) renderer.setViewport(new Vector4(x, y, width, height).divideScalar(renderer.getPixelRatio()))
    target.place(renderer, list.viewport, intersectRects(target.window, list.scissor))
    if (!isFirst) this.clear(list.clears)
    const draws = inDrawOrder(list, renderer.sortObjects)
    if (draws.length === 0) return
    this.uniforms.setPass(list.camera, target)
    try {
      const parts = draws.map(({ listed, group }) => partialDraws.of(listed, group))
      const objects = draws.map(({ listed }) => listed.object)
      deferUploadCallbacks(objects, () =>
        this.scope.run(
          renderer,
          list.camera,
          { objects: [...objects, ...partialDraws.inUse], lights: list.lights },
          () =>
            throwingShaderFailures(renderer, () =>
              draws.forEach((draw, at) => this.drawWithHooks(draw, parts[at]!, context, draw === draws.at(-1))),
            ),
        ),
      )
    } finally {
      partialDraws.release()
    }
  }

  private drawWithHooks(draw: Draw, part: PartialDraw, context: ListContext, isLast: boolean): void {
    const { renderer } = this
    const { scene, camera, stencil, isRay } = context.list
    const { material, listed } = draw
    const { object } = listed
    const { geometry } = object
    const group = draw.group as unknown as Group
    const hooked = hasRenderHooks(object, material)
    const { onBeforeCompile } = material
    const before = (): void => {
      // A batch lists what it draws here, so its stand-in is the one to ask.
      const asked = object.isBatchedMesh ? part.object : object
      asked.onBeforeRender(renderer, scene, camera, geometry, material, group)
      object.modelViewMatrix.multiplyMatrices(camera.matrixWorldInverse, object.matrixWorld)
      object.normalMatrix.getNormalMatrix(object.modelViewMatrix)
      material.onBeforeRender(renderer, scene, camera, geometry, object, group)
    }
    if (hooked)
      withProperties(object, askPackages('quietProperties', object) ?? {}, () =>
        withoutDrawing(renderer, before, !isRay),
      )
    else before()

    try {
      const writesStencil = material.stencilWrite && stencil
      if (listed.ids === NO_ID && !writesStencil) return
      // An object that lends the material a shader of its own for the draw needs a derived material of its own too.
      const materials = this.variants.materialsFor(listed) ?? this.materials
      const derived = materials.of(material, material.onBeforeCompile === onBeforeCompile ? null : object)
      derived.material.stencilWrite = writesStencil
      this.uniforms.setDraw(part, material, context)
      // Along a ray the nearest wins, however the frame orders them.
      const { depthTest, depthFunc } = isRay && material.colorWrite ? NEAREST_WINS : material
      Object.assign(derived.material, { depthTest, depthFunc })
      const drawn = this.variants.begin(listed, part, derived, context.target)
      for (const side of sidesOf(material)) {
        this.drawSide(draw, drawn, context, derived, side, false)
        // An integer target cannot blend, so what masks without showing takes a draw of its own.
        if (!isLast && !isRay && faintPartsMask(material)) this.drawSide(draw, drawn, context, derived, side, true)
      }
      this.variants.end(listed, context.list, context.target)
      if (!listed.slots) this.discards.set(material, derived.discards)
    } finally {
      const after = (): void => object.onAfterRender(renderer, scene, camera, geometry, material, group)
      if (hooked) withoutDrawing(renderer, after, !isRay)
    }
  }

  private drawSide(
    { listed, material }: Draw,
    { object, geometry, groups }: PartialDraw,
    { list: { scene, camera, isRay }, purpose }: ListContext,
    derived: DerivedMaterial,
    side: Material['side'],
    faintParts: boolean,
  ): void {
    const shows = listed.ids !== NO_ID
    const colorWrite = material.colorWrite && shows && !faintParts
    this.uniforms.values.r3p_drawsFaint.value = faintParts
    derived.material.colorWrite = colorWrite
    derived.material.depthWrite = shows && (material.depthWrite || ((purpose === 'mask' || !!isRay) && colorWrite))
    for (;;) {
      derived.prepare(side)
      this.provokingVertex.choose(derived.hasFlatVaryings ? 'own' : 'first')
      // three uploads uniforms only when the material's id changes, and the pick id differs with each draw.
      derived.material.id = -2 - (this.drawCount++ % 2 ** 30)
      try {
        for (const group of groups)
          this.renderer.renderBufferDirect(camera, scene, geometry, derived.material, object, group!)
        if (!this.isChecked && groups.length > 0) checkDrawn(this.renderer, derived.material)
        this.isChecked ||= groups.length > 0

        return derived.reportFallback()
      } catch (error) {
        if (!(error instanceof ShaderFailure && derived.degrade(error))) throw error
      }
    }
  }
}

import { LessEqualDepth, NoBlending } from 'three'
import type { Material, WebGLRenderer } from 'three'
import type { RenderList } from '../../../core/backend/RenderList.ts'
import { itemKindOf } from '../../../core/items.ts'
import { NO_ID } from '../../../core/pickIds.ts'
import { faintPartsMask } from '../../shared/coverage.ts'
import { sidesOf } from '../../shared/draws.ts'
import type { ShaderSources } from '../glsl/ShaderSources.ts'
import { checkDrawn } from '../rendererInternals.ts'
import type { DerivationContext, DerivedMaterial } from './DerivedMaterial.ts'
import { DerivedMaterials } from './DerivedMaterials.ts'
import type { Draw } from './drawOrder.ts'
import type { IdTarget } from './IdTarget.ts'
import type { PartialDraw } from './PartialDraws.ts'
import { PassUniforms } from './PassUniforms.ts'
import { ProvokingVertex } from './ProvokingVertex.ts'
import { RotatedIndices } from './RotatedIndices.ts'
import type { DrawnGeometry } from './RotatedIndices.ts'
import { ShaderFailure } from './shaderFailures.ts'
import { OVER_STACK } from './StackTarget.ts'
import { DrawVariants } from './variants/DrawVariants.ts'

/** A pick wants normals. An outline's mask and the depth behind it want slopes, and the mask its own depth too. */
export type PassPurpose = 'pick' | 'mask' | 'depth'

/** What the draws of one list share. */
export interface ListContext {
  list: RenderList
  target: IdTarget
  purpose: PassPurpose
  alphaThreshold: number
  /** The draws go to the stack target, and write no ids. */
  sumsStacks?: boolean
}

const NEAREST_WINS = { depthTest: true, depthFunc: LessEqualDepth }

function needsVaryings({ object, ids, indexSource, slots }: Draw['listed']): boolean {
  return typeof ids !== 'number' || Boolean(indexSource ?? slots ?? itemKindOf(object))
}

/** Makes each single draw of an ID pass: it finds the derived material, and sets its state and uniforms. */
export class IdDraws {
  readonly uniforms: PassUniforms
  readonly materials: DerivedMaterials
  private readonly variants: DrawVariants
  private readonly renderer: WebGLRenderer
  private readonly provokingVertex: ProvokingVertex
  private readonly rotatedIndices: RotatedIndices
  private readonly discards = new WeakMap<Material, boolean>()
  private drawCount = 0
  private isChecked = false

  constructor(renderer: WebGLRenderer, sources: ShaderSources) {
    this.renderer = renderer
    this.uniforms = new PassUniforms(renderer)
    this.provokingVertex = new ProvokingVertex(renderer)
    this.rotatedIndices = new RotatedIndices(renderer)
    const context: DerivationContext = {
      renderer,
      sources,
      rewritten: new Map(),
      passUniforms: this.uniforms.values,
      onFlatVaryings: () => this.chooseVertex(true),
    }
    this.materials = new DerivedMaterials(context)
    this.variants = new DrawVariants(context)
  }

  /** Runs the draws of one pass. */
  during(purpose: PassPurpose, work: () => void): void {
    this.provokingVertex.begin(purpose === 'pick')
    try {
      work()
    } finally {
      this.uniforms.values.r3p_isMixed.value = false
      this.provokingVertex.choose('own')
    }
  }

  mayDiscard(material: Material): boolean {
    return this.discards.get(material) ?? true
  }

  dispose(): void {
    for (const owned of [this.materials, this.uniforms, this.variants, this.rotatedIndices]) owned.dispose()
    this.provokingVertex.forget()
  }

  mustRotate({ object, indexSource }: Draw['listed']): boolean {
    return !this.provokingVertex.canChoose && this.rotatedIndices.isMixed(object, indexSource)
  }

  draw(draw: Draw, part: PartialDraw, context: ListContext, lendsShader: boolean, isLast: boolean): void {
    const { material, listed } = draw
    const { list, target, sumsStacks } = context
    const writesStencil = material.stencilWrite && list.stencil
    if (listed.ids === NO_ID && !writesStencil) return
    // An object that lends the material a shader of its own for the draw needs a derived material of its own too.
    const materials = this.variants.materialsFor(listed) ?? this.materials
    const derived = materials.of(material, lendsShader ? listed.object : null)
    derived.material.stencilWrite = writesStencil
    // Along a ray the nearest wins, however the frame orders them.
    const { depthTest, depthFunc } = list.isRay && material.colorWrite ? NEAREST_WINS : material
    Object.assign(derived.material, { depthTest, depthFunc })
    this.uniforms.setDraw(part, material, context)
    this.uniforms.values.r3p_isMixed.value = this.rotatedIndices.isMixed(listed.object, listed.indexSource)
    let drawn: DrawnGeometry = this.variants.begin(listed, part, derived, list, target)
    if (drawn.geometry === listed.object.geometry && this.mustRotate(listed)) drawn = this.rotatedIndices.of(drawn)
    for (const side of sidesOf(material)) {
      this.drawSide(draw, drawn, context, derived, side, false)
      // An integer target cannot blend, so what masks without showing takes a draw of its own.
      const drewFaintParts = sumsStacks && derived.stacks
      if (!isLast && !list.isRay && !listed.isGhost && !drewFaintParts && faintPartsMask(material))
        this.drawSide(draw, drawn, context, derived, side, true)
    }
    this.variants.end(listed, list, target)
    if (!listed.slots) this.discards.set(material, derived.discards)
  }

  /** Where a primitive's vertices differ in their features, the first must decide, whatever else that changes. */
  private chooseVertex(hasFlatVaryings: boolean): void {
    this.provokingVertex.choose(hasFlatVaryings && !this.uniforms.values.r3p_isMixed.value ? 'own' : 'first')
  }

  private drawSide(
    { listed, material, isForDepth }: Draw,
    { object, geometry, groups }: DrawnGeometry,
    { list: { scene, camera, isRay }, purpose, sumsStacks }: ListContext,
    derived: DerivedMaterial,
    side: Material['side'],
    faintParts: boolean,
  ): void {
    const { fallback } = derived
    const shows = listed.ids !== NO_ID
    const colorWrite = material.colorWrite && shows && !faintParts && !isForDepth
    this.uniforms.values.r3p_drawsFaint.value = faintParts
    const needsDepth = (purpose === 'mask' || !!isRay) && colorWrite && !sumsStacks
    derived.material.depthWrite = shows && (material.depthWrite || needsDepth)
    for (;;) {
      derived.prepare(side, listed.object)
      derived.material.colorWrite = colorWrite && (!sumsStacks || derived.stacks)
      if (sumsStacks && derived.stacks) Object.assign(derived.material, OVER_STACK)
      else derived.material.blending = NoBlending
      this.chooseVertex(derived.hasFlatVaryings)
      // three uploads uniforms only when the material's id changes, and the pick id differs with each draw.
      derived.material.id = -2 - (this.drawCount++ % 2 ** 30)
      try {
        if (fallback.footprint === 'noVaryings' && needsVaryings(listed))
          throw new ShaderFailure('They leave no room for the two varyings that tell items apart.', true)
        for (const group of groups)
          this.renderer.renderBufferDirect(camera, scene, geometry, derived.material, object, group!)
        if (!this.isChecked && groups.length > 0) checkDrawn(this.renderer, derived.material)
        this.isChecked ||= groups.length > 0
        return fallback.report()
      } catch (error) {
        if (!(error instanceof ShaderFailure && fallback.degrade(error))) throw error
      }
    }
  }
}

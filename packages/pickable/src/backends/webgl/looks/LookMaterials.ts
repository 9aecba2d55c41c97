import { NormalBlending } from 'three'
import type { Material, MeshPhysicalMaterial, WebGLRenderer } from 'three'
import { askPackages } from '../../../core/compat/packages.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { isBlended } from '../../shared/coverage.ts'
import { variantKeyOf, writesOf } from '../../shared/LookDraws.ts'
import type { LookDraw } from '../../shared/LookDraws.ts'
import { PerMaterial } from '../../shared/PerMaterial.ts'
import type { ShaderSources } from '../glsl/ShaderSources.ts'
import { DerivedMaterial } from '../idPass/DerivedMaterial.ts'
import type { DerivationContext } from '../idPass/DerivedMaterial.ts'
import { glslTypeOf } from '../idPass/variants/edits.ts'
import type { Uniforms } from '../rendererInternals.ts'
import { withLooks } from './lookShaders.ts'

/** The stand-ins that draw the app's materials with a look. All looks of one pass share a program. */
export class LookMaterials {
  private readonly shared: Omit<DerivationContext, 'rewritten'>
  private readonly contexts = new Map<string, DerivationContext>()
  private readonly bySource = new PerMaterial<Map<string, DerivedMaterial>>(
    () => new Map(),
    (variants) => variants.forEach((derived) => derived.dispose()),
  )

  constructor(renderer: WebGLRenderer, sources: ShaderSources, passUniforms: Uniforms) {
    this.shared = { renderer, sources, passUniforms, onFlatVaryings() {} }
  }

  /** Ready to be drawn with, in the state that the source is in now. */
  of(source: Material, object: Drawable, draw: LookDraw, side: Material['side']): DerivedMaterial {
    const { attribute, variable } = (draw.items ?? {}) as Record<string, string | undefined>
    const name = attribute ?? variable
    const type = name && glslTypeOf(object, name)
    const key = `look ${variantKeyOf(draw)} ${type}`
    const indexAttribute = askPackages('indexAttributeOf', object)
    // Such an object lends the material a shader of its own for the draw.
    const ownKey = `${key} ${side} ${indexAttribute && object.id}`
    const variants = this.bySource.of(source)
    if (!variants.has(ownKey))
      variants.set(ownKey, new DerivedMaterial(source, this.contextFor(key, draw, type), indexAttribute))
    const derived = variants.get(ownKey)!
    const material = derived.material as Material & Pick<MeshPhysicalMaterial, 'transmission'>
    material.transmission = (source as MeshPhysicalMaterial).transmission
    material.blending = draw.pass !== 'ghost' || isBlended(source) ? source.blending : NormalBlending
    if (draw.pass === 'ghost') material.transparent = true
    Object.assign(material, writesOf(draw.pass, source))
    derived.prepare(side, object)
    return derived
  }

  dispose(): void {
    this.bySource.dispose()
  }

  private contextFor(key: string, { pass, items, cuts }: LookDraw, type: string | undefined): DerivationContext {
    if (!this.contexts.has(key)) {
      // Only whether it is cut counts, and this outlasts the Section.
      const draw: LookDraw = { pass, items, cuts: cuts && [], groups: [] }
      this.contexts.set(key, {
        ...this.shared,
        key,
        rewritten: new Map(),
        rewrite: (shader, dialect) => withLooks(shader, dialect, draw, type),
      })
    }
    return this.contexts.get(key)!
  }
}

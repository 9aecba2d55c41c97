import type { Material } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import { requireMembers } from '../../../core/threeVersion.ts'
import { PerMaterial } from '../../shared/PerMaterial.ts'
import { withProperties } from '../../shared/withProperties.ts'
import { BUILDER_MEMBERS, internalsOf } from '../internals.ts'
import type { Builder } from '../internals.ts'
import { DerivedMaterial, needsLights } from './DerivedMaterial.ts'
import type { Variant } from './DerivedMaterial.ts'
import type { IdNodes } from './IdNodes.ts'
import type { ShaderInput } from './shaderInputs.ts'
import { mostVaryings, planFor } from './varyings.ts'
import type { VaryingPlan } from './varyings.ts'
import { BlankFrame, writeIds } from './writeIds.ts'

/** The derived materials of one view: one for each variant of each source. */
export class DerivedMaterials {
  private readonly renderer: WebGPURenderer
  private readonly nodes: IdNodes
  private readonly blank = new BlankFrame()
  private readonly byMaterial = new WeakMap<Material, DerivedMaterial>()
  private readonly bySource = new PerMaterial<Map<string, DerivedMaterial>>(
    () => new Map(),
    (variants) => variants.forEach((derived) => derived.dispose()),
  )

  /** For the shader that is being built. */
  private plan: VaryingPlan = 'usual'

  constructor(renderer: WebGPURenderer, nodes: IdNodes) {
    this.renderer = renderer
    this.nodes = nodes
  }

  of(source: Material, variant: Variant): DerivedMaterial {
    const variants = this.bySource.of(source)
    const lit = needsLights(variant.override ?? source)
    const { attribute, tableBy, uv, vertices, hasItems, isRay, isCut } = variant.output
    const shaderKey = [lit, attribute, tableBy, uv, vertices, hasItems, isRay, isCut].join()
    const key = `${variant.colorWrite} ${variant.depthWrite} ${variant.depthTest} ${variant.override?.uuid} ${shaderKey}`
    let derived = variants.get(key)
    if (!derived) {
      variants.set(key, (derived = new DerivedMaterial(source, variant, `${this.nodes.id.id} ${shaderKey}`)))
      this.byMaterial.set(derived.material, derived)
    }
    return derived
  }

  /** What the vertices that have been captured of this source depend on. */
  inputsOf(source: Material): ShaderInput[] {
    return [...this.bySource.of(source).values()].flatMap(({ inputs }) => inputs ?? [])
  }

  /** The derived material that three knows as this one. */
  standingAs(material: Material | undefined): DerivedMaterial | undefined {
    return material && this.byMaterial.get(material)
  }

  /** Runs `work`, in which three may build the shaders of derived materials. */
  building(work: () => void): void {
    const { debug } = internalsOf(this.renderer)
    const appsOwn = debug.onNodeBuilderCreated
    const onNodeBuilderCreated: typeof appsOwn = (builder, subject) => {
      appsOwn?.(builder, subject)
      const derived = this.standingAs(subject.material)
      if (derived) this.adapt(builder, subject, derived)
    }
    withProperties(debug, { onNodeBuilderCreated }, work)
  }

  dispose(): void {
    this.bySource.dispose()
    this.blank.dispose()
  }

  /** Only a finished shader tells how many varyings it has, so one with too many is built again. */
  private adapt(builder: Builder, subject: object, derived: DerivedMaterial): void {
    const { renderer, nodes, blank, plan } = this
    requireMembers(builder, 'NodeBuilder', BUILDER_MEMBERS)
    writeIds(builder, derived, { nodes, blank, plan, reversed: renderer.reversedDepthBuffer })
    if (plan !== 'usual') return
    const { build } = builder
    builder.build = () => {
      build.call(builder)
      this.plan = planFor(builder, derived, mostVaryings(renderer))
      if (this.plan === 'usual') return builder
      try {
        return Object.assign(
          builder,
          internalsOf(renderer)._nodes._createNodeBuilder(subject, derived.material).build(),
        )
      } finally {
        this.plan = 'usual'
      }
    }
  }
}

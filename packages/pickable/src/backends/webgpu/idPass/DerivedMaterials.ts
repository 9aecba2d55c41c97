import type { Material } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import { PerMaterial } from '../../shared/PerMaterial.ts'
import { withProperties } from '../../shared/withProperties.ts'
import { internalsOf } from '../internals.ts'
import { DerivedMaterial, needsLights } from './DerivedMaterial.ts'
import type { Variant } from './DerivedMaterial.ts'
import type { IdNodes } from './IdNodes.ts'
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

  constructor(renderer: WebGPURenderer, nodes: IdNodes) {
    this.renderer = renderer
    this.nodes = nodes
  }

  of(source: Material, variant: Variant): DerivedMaterial {
    const variants = this.bySource.of(source)
    const lit = needsLights(variant.override ?? source)
    const { attribute, tableBy, uv, vertices } = variant.output
    const shaderKey = [lit, attribute, tableBy, uv, vertices].join()
    const key = `${variant.colorWrite} ${variant.depthWrite} ${variant.override?.uuid} ${shaderKey}`
    let derived = variants.get(key)
    if (!derived) {
      variants.set(key, (derived = new DerivedMaterial(source, variant, `${this.nodes.id.id} ${shaderKey}`)))
      this.byMaterial.set(derived.material, derived)
    }
    return derived
  }

  /** Runs `work`, in which three may build the shaders of derived materials. */
  building(work: () => void): void {
    const { debug } = internalsOf(this.renderer)
    const appsOwn = debug.onNodeBuilderCreated
    const onNodeBuilderCreated: typeof appsOwn = (builder, subject) => {
      appsOwn?.(builder, subject)
      const derived = subject.material && this.byMaterial.get(subject.material)
      if (derived) writeIds(builder, derived, this.nodes, this.blank, this.renderer.reversedDepthBuffer)
    }
    withProperties(debug, { onNodeBuilderCreated }, work)
  }

  dispose(): void {
    this.bySource.dispose()
    this.blank.dispose()
  }
}

import type { Material } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import { gpuRefused } from '../../../core/errors.ts'
import { intercept } from '../../shared/intercept.ts'
import { internalsOf } from '../internals.ts'
import type { RenderObject } from '../internals.ts'
import type { DerivedMaterial } from './DerivedMaterial.ts'
import type { DerivedMaterials } from './DerivedMaterials.ts'
import { discardsByItself } from './varyings.ts'

/** Looks at the pipeline of each draw of an ID pass. three skips a draw whose pipeline was refused, with no word. */
export class PipelineWatch {
  private readonly renderer: WebGPURenderer
  private readonly materials: DerivedMaterials
  private readonly linked = new WeakMap<WebGLProgram, boolean>()
  private readonly discardsByPipeline = new WeakMap<object, boolean>()
  private readonly discardsByMaterial = new WeakMap<Material, boolean>()

  constructor(renderer: WebGPURenderer, materials: DerivedMaterials) {
    this.renderer = renderer
    this.materials = materials
  }

  /** Runs `work`, in which a draw that the GPU would not make throws. */
  watching(work: () => void): void {
    const stop = intercept(internalsOf(this.renderer).backend, 'draw', (draw, drawn, info) => {
      const derived = this.materials.standingAs(drawn.material)
      if (derived) this.check(drawn, derived)
      draw(drawn, info)
    })
    try {
      work()
    } finally {
      stop()
    }
  }

  mayDiscard(material: Material): boolean {
    return this.discardsByMaterial.get(material) ?? true
  }

  private check({ pipeline }: RenderObject, { own, output }: DerivedMaterial): void {
    if (this.isRefused(pipeline)) {
      const name = own.name ? `"${own.name}" (${own.type})` : own.type
      throw gpuRefused(`the shaders that pick material ${name}. three has logged why`)
    }
    if (output.vertices) return
    const discards = this.discardsByPipeline.get(pipeline) ?? discardsByItself(pipeline.fragmentProgram.code, output)
    this.discardsByPipeline.set(pipeline, discards)
    this.discardsByMaterial.set(own, discards)
  }

  private isRefused(pipeline: object): boolean {
    const { backend } = internalsOf(this.renderer)
    const { error, programGPU: program } = backend.get(pipeline)
    if (!backend.gl || !program) return error === true
    if (!this.linked.has(program))
      this.linked.set(program, backend.gl.getProgramParameter(program, backend.gl.LINK_STATUS))
    return !this.linked.get(program)
  }
}

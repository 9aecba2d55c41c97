import type { Material, ShaderMaterial } from 'three'
import type { Drawable } from '../../../core/drawables.ts'
import { warn } from '../../../core/errors.ts'
import type { ShaderFailure } from './shaderFailures.ts'

/** How much of the source's shaders is run. Each step is taken when the one before cannot be built. */
const FIDELITIES = ['exact', 'solid', 'plain'] as const

/**
 * What a stand-in does without, to fit beside a shader that uses all that the GPU has. `lean` adds no sampler for
 * stacks, reads only the counter that its object needs, and drops a fragment shader that decides only the colour.
 * `lateTable` also reads its table in the fragment shader, not the vertex shader. `noVaryings` tells no items apart.
 */
const FOOTPRINTS = ['full', 'lean', 'lateTable', 'noVaryings'] as const

export type Footprint = (typeof FOOTPRINTS)[number]

/** Which of `gl_VertexID` and `gl_InstanceID` a stand-in reads. ANGLE counts each as an attribute. */
export type Counters = 'both' | 'vertex' | 'instance' | 'none'

const LOSSES = {
  solid: 'by its own vertex shader with every fragment solid, so its cut-outs and transparency are ignored',
  plain: 'by its plain geometry, so whatever its shaders move or cut out is ignored',
} as const

function codeOf(material: Material): string {
  const { vertexShader, fragmentShader } = material as ShaderMaterial
  return `${vertexShader} ${fragmentShader} ${material.customProgramCacheKey()}`
}

/** How far one material's stand-in has had to step back before its shaders could be built. */
export class Fallback {
  fidelity: (typeof FIDELITIES)[number] = 'exact'
  footprint: Footprint = 'full'
  /** The first reason for a lower fidelity, until it has been reported. */
  reason: string | null = null
  private readonly source: Material
  private failedCode: string | null = null

  constructor(source: Material) {
    this.source = source
  }

  countersFor({ geometry, isInstancedMesh, isPoints }: Drawable): Counters {
    if (this.footprint === 'full') return 'both'
    return isInstancedMesh || 'isInstancedBufferGeometry' in geometry ? 'instance' : isPoints ? 'vertex' : 'none'
  }

  /** A shader that is being edited gets another chance with each edit. */
  retryIfEdited(): void {
    if (this.failedCode === null || codeOf(this.source) === this.failedCode) return
    this.fidelity = 'exact'
    this.footprint = 'full'
    this.failedCode = null
  }

  /** Takes the next smaller footprint. False when there is none, or it could not help. */
  shrink(failure: ShaderFailure): boolean {
    const next = failure.isOfLinking && FOOTPRINTS[FOOTPRINTS.indexOf(this.footprint) + 1]
    this.failedCode = codeOf(this.source)
    if (next) this.footprint = next
    return Boolean(next)
  }

  /** Takes a smaller footprint, or else a simpler shader. False when there is none left. */
  degrade(failure: ShaderFailure): boolean {
    if (this.shrink(failure)) return true
    const next = FIDELITIES[FIDELITIES.indexOf(this.fidelity) + 1]
    if (!next) return false
    this.reason ??= failure.message
    this.fidelity = next
    this.footprint = 'full'
    return true
  }

  /** Call after a draw that worked, so that the one warning names the fallback that is really used. */
  report(): void {
    const { fidelity, reason, source } = this
    if (reason === null || fidelity === 'exact') return
    const name = source.name ? `"${source.name}" (${source.type})` : source.type
    warn(`The shaders of material ${name} cannot be derived. It is picked ${LOSSES[fidelity]}.\n${reason}`)
    this.reason = null
  }
}

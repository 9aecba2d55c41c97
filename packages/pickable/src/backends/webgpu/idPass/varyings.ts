import type { NodeMaterial, WebGPURenderer } from 'three/webgpu'
import { isOpaque } from '../../shared/coverage.ts'
import { internalsOf } from '../internals.ts'
import type { Builder } from '../internals.ts'
import type { DerivedMaterial, Output } from './DerivedMaterial.ts'

/**
 * How an ID shader keeps within the device's varyings. It normally adds two. `noColor` drops the material's fragment
 * code, and with that its varyings. `fewest` adds one only for items, and takes the position from the fragment's own.
 */
export type VaryingPlan = 'usual' | 'noColor' | 'fewest'

/** These take the place of a varying each. */
const COUNTED_BUILT_INS = /@builtin\( ?(front_facing|sample_index|sample_mask|primitive_index|clip_distances)/g

/** Whether an ID fragment shader has a `discard` besides ours. */
export function discardsByItself(fragmentShader: string, { uv, attribute, isCut }: Output): boolean {
  return fragmentShader.split(/\bdiscard\b/).length - 1 > (uv || attribute ? 2 : 1) + Number(!!isCut)
}

export function mostVaryings(renderer: WebGPURenderer): number {
  const { device, gl } = internalsOf(renderer).backend
  // WebGL counts gl_FragCoord among them.
  return device?.limits.maxInterStageShaderVariables ?? gl!.getParameter(gl!.MAX_VARYING_VECTORS) - 1
}

/** The plan that a shader needs, given what was built for it in the usual way. */
export function planFor(built: Builder, { source, output }: DerivedMaterial, most: number): VaryingPlan {
  const { varyings, vertexShader, fragmentShader, object } = built
  const builtIns =
    [...(vertexShader + fragmentShader).matchAll(COUNTED_BUILT_INS)].length + Number('isPoints' in object)
  if (varyings.filter(({ needsInterpolation }) => needsInterpolation).length + builtIns <= most) return 'usual'
  const showsEverywhere =
    isOpaque(source) && !(source as NodeMaterial).depthNode && !discardsByItself(fragmentShader, output)
  return showsEverywhere ? 'noColor' : 'fewest'
}

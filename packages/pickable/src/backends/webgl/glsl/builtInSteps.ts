import type { Macros } from './Macros.ts'
import { hashOf } from './source.ts'
import { tokensOf } from './statements.ts'

/** Some of three's own statements that are no plain product, and the product with a made-up matrix that stands for them. */
interface BuiltInStep {
  /** Without spaces. */
  code: string
  becomes: string
  /** The names that must be three's own for that to hold. */
  needs: string
}

const eachAxis = (make: (lower: string, upper: string) => string): string =>
  [...'xyzw'].map((axis) => make(axis, axis.toUpperCase())).join('')

const IF_PERSPECTIVE = 'bool isPerspective=isPerspectiveMatrix(projectionMatrix);if(isPerspective)'

const sprite = (scaling: string): string =>
  'vec4 mvPosition=modelViewMatrix[3];vec2 scale=vec2(length(modelMatrix[0].xyz),length(modelMatrix[1].xyz));' +
  `${scaling}vec2 alignedPosition=(position.xy-(center-vec2(0.5)))*scale;vec2 rotatedPosition;` +
  'rotatedPosition.x=cos(rotation)*alignedPosition.x-sin(rotation)*alignedPosition.y;' +
  'rotatedPosition.y=sin(rotation)*alignedPosition.x+cos(rotation)*alignedPosition.y;mvPosition.xy+=rotatedPosition;'

const SPRITE_NEEDS = 'modelViewMatrix modelMatrix center rotation'

/** By the letter that stands for each in a path. The matrix is named `r3p_` and that letter. */
export const BUILT_IN_STEPS: Readonly<Record<string, BuiltInStep>> = {
  // Morph targets.
  T: {
    code:
      'transformed*=morphTargetBaseInfluence;for(int i=0;i<MORPHTARGETS_COUNT;i++){if(morphTargetInfluences[i]!=0.0)' +
      'transformed+=getMorph(gl_VertexID,i,0).xyz*morphTargetInfluences[i];}',
    becomes: 'transformed=r3p_T*transformed;',
    needs: 'morphTargetBaseInfluence morphTargetInfluences getMorph',
  },
  // The skin.
  S: {
    code:
      'vec4 skinVertex=bindMatrix*vec4(transformed,1.0);vec4 skinned=vec4(0.0);' +
      eachAxis((axis, upper) => `skinned+=boneMat${upper}*skinVertex*skinWeight.${axis};`) +
      'transformed=(bindMatrixInverse*skinned).xyz;',
    becomes: 'transformed=r3p_S*transformed;',
    needs: `${eachAxis((_, upper) => `boneMat${upper} `)}bindMatrix bindMatrixInverse skinIndex skinWeight getBoneMatrix`,
  },
  // The displacement map.
  D: {
    code: 'transformed+=normalize(objectNormal)*(texture2D(displacementMap,vDisplacementMapUv).x*displacementScale+displacementBias);',
    becomes: 'transformed=r3p_D*transformed;',
    needs: 'displacementMap displacementScale displacementBias',
  },
  // The batch item.
  B: {
    code: 'mat4 batchingMatrix=getBatchingMatrix(getIndirectIndex(gl_DrawID));',
    becomes: 'mat4 batchingMatrix=r3p_B;',
    needs: 'getBatchingMatrix getIndirectIndex',
  },
  // A sprite that shrinks with distance, and one of a fixed size.
  Z: { code: sprite(''), becomes: 'vec4 mvPosition=r3p_Z*position;', needs: SPRITE_NEEDS },
  F: {
    code: sprite(`${IF_PERSPECTIVE}scale*=-mvPosition.z;`),
    becomes: 'vec4 mvPosition=r3p_F*position;',
    needs: SPRITE_NEEDS,
  },
  // A point's size that is attenuated by the depth of `mvPosition`.
  A: {
    code: `gl_PointSize=size;${IF_PERSPECTIVE}gl_PointSize*=(scale/-mvPosition.z);`,
    becomes: 'gl_PointSize=r3p_A*mvPosition;',
    needs: 'size scale',
  },
}

const BONE_MATRICES = eachAxis((axis, upper) => `mat4 boneMat${upper}=getBoneMatrix(skinIndex.${axis});`)

const HELPER = /\b\w+ (?:getMorph|getBoneMatrix|getBatchingMatrix|getIndirectIndex)\([^()]*\)\{[^{}]*\}/g
/** The hashes of those four functions, which are the same in r175 and r188. */
const HELPERS = [285638453, -793660983, -88098799, 340461249]

const THREES_MACROS = /^(MORPHTARGETS_\w+|texture2D|gl_DrawID)$/

/** Puts products in place of three's steps, and drops what only they use. Whatever has been altered stays. */
export function withBuiltInSteps(code: string, macros: Macros): string {
  const isIntact = (text: string): boolean =>
    tokensOf(text).every((token) => !macros.has(token) || THREES_MACROS.test(token))
  let result = code.replaceAll(HELPER, (text) => (HELPERS.includes(hashOf(text)) && isIntact(text) ? '' : text))
  for (const step of [...Object.values(BUILT_IN_STEPS), { code: BONE_MATRICES, becomes: '' }]) {
    const at = result.indexOf(step.code)
    // After an `if`, only the first of its statements would be in the branch.
    if (at > 0 && ';{}'.includes(result[at - 1]!) && isIntact(step.code))
      result = result.replace(step.code, step.becomes)
  }
  return result
}

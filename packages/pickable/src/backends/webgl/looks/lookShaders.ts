import { TABLE_WIDTH } from '../../shared/IdTables.ts'
import { PASS_NUMBERS } from '../../shared/LookDraws.ts'
import type { LookDraw } from '../../shared/LookDraws.ts'
import { INDEX_FROM } from '../../shared/texel.ts'
import { withIncludes, withoutComments } from '../glsl/source.ts'
import { colorOutputOf, wrap } from '../idPass/rewriteShaders.ts'
import type { Dialect, ShaderPair } from '../idPass/rewriteShaders.ts'
import { declarationOf, FEATURE_AT, uvDeclarationOf } from '../idPass/variants/edits.ts'

// Every precision is spelled out, because a raw shader may set none. A look is the four numbers of `numbersOf`.

const LOOK_OF_ITEM = /* glsl */ `
uniform highp vec4 pickLookWhole;
uniform highp usampler2D pickLookTable;
uniform highp int pickLookRuns;
uniform highp int pickLookPass;
highp uvec2 pickLookPair(highp int at) {
  return texelFetch(pickLookTable, ivec2(at & ${TABLE_WIDTH - 1}, at >> ${Math.log2(TABLE_WIDTH)}), 0).xy;
}
highp vec4 pickLookOf(highp int index) {
  if (pickLookRuns == 0) return pickLookWhole;
  highp int low = 0, high = pickLookRuns - 1;
  while (low < high) {
    highp int middle = (low + high + 1) >> 1;
    bool reached = int(pickLookPair(middle).x) <= index;
    low = reached ? middle : low;
    high = reached ? high : middle - 1;
  }
  highp int at = int(pickLookPair(low).y);
  highp vec4 look = uintBitsToFloat(uvec4(pickLookPair(at), pickLookPair(at + 1)));
  bool drawn = pickLookPass == ${PASS_NUMBERS.shape} || (look.a < 1.0) == (pickLookPass == ${PASS_NUMBERS.ghost});
  return drawn ? look : vec4(-1.0);
}
`

const ITEM_INDEX = `(pickLookFrom == ${INDEX_FROM.point} ? gl_VertexID : gl_InstanceID)`

// For a shader with no base colour to replace. Such a one writes its colour as the canvas wants it.
const FLAT_TINT = /* glsl */ `
  highp vec3 encoded = mix(1.055 * pow(abs(pickLook.rgb), vec3(1.0 / 2.4)) - 0.055, pickLook.rgb * 12.92, lessThan(pickLook.rgb, vec3(0.0031308)));
  if (pickLook.r >= 0.0) color.rgb = (pickLookBlend.z > 0.0 ? encoded : pickLook.rgb) * (pickLookBlend.y > 0.0 ? color.a : 1.0);
`

const FADE = /* glsl */ `
  color.a = (pickLookBlend.x > 0.0 ? color.a : 1.0) * pickLook.a;
  if (pickLookBlend.y > 0.0) color.rgb *= pickLook.a;
`

const GLSL1_OUTPUT = 'layout(location = 0) out highp vec4 pc_fragColor;\n#define gl_FragColor pc_fragColor\n'

/** The code that finds the look: in the vertex shader before and in its `main`, and in the fragment shader likewise. */
interface Lookup {
  vertexHead?: string
  vertex?: string
  fragmentHead: string
  look: string
  /** Its triangles may be only partly in the pass, so they cannot be dropped by their vertices. */
  discards?: boolean
}

function lookupFor({ items }: LookDraw, type: string | undefined, source: string, dialect: Dialect): Lookup {
  if (!items) return { fragmentHead: 'uniform highp vec4 pickLookWhole;', look: 'pickLookWhole' }
  const { attribute, variable, uv } = (items === 'items' ? {} : items) as Record<string, string | undefined>
  if (uv) {
    return {
      vertexHead: `${uvDeclarationOf(uv, source, dialect.raw)}\nuniform highp mat3 pickUvTransform;\nout highp vec2 pickUv;`,
      vertex: `pickUv = (pickUvTransform * vec3(${uv}.xy, 1.0)).xy;`,
      fragmentHead: LOOK_OF_ITEM + FEATURE_AT,
      look: 'pickLookOf(int(pickFeatureAt()))',
      discards: true,
    }
  }
  const { indexAttribute } = dialect
  const name = attribute ?? variable ?? (source.includes(` ${indexAttribute};`) ? indexAttribute : undefined)
  const batchIndex = source.includes('getIndirectIndex') ? 'getIndirectIndex(gl_DrawID)' : '0'
  const index = name ? (type === 'float' ? `round(${name})` : name) : 'pickLookItem()'
  // Flat varyings are slow on some GPUs, and all the vertices of an item have the same look.
  const flat = attribute ? 'flat' : ''
  return {
    vertexHead: `${name ? declarationOf(name, type, source) : ''}${LOOK_OF_ITEM}
uniform highp int pickLookFrom;
${flat} out highp vec4 pickLookFound;
highp int pickLookItem() {
#ifdef USE_BATCHING
  return int(${batchIndex});
#else
  return ${ITEM_INDEX};
#endif
}`,
    vertex: `pickLookFound = pickLookOf(int(${index}));
${attribute ? '' : 'if (pickLookFound.a < 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);'}`,
    fragmentHead: `${flat} in highp vec4 pickLookFound;`,
    look: 'pickLookFound',
    discards: !!attribute,
  }
}

/** Replaces the base colour where three's chunks have settled it. `undefined` for a shader that has none. */
function withBaseColor(fragment: string, { chunks }: Dialect): string | undefined {
  const ends = [chunks.color_fragment!, chunks.alphahash_fragment!].map((chunk) => {
    const text = withoutComments(withIncludes(chunk, chunks))
    return fragment.includes(text) ? fragment.lastIndexOf(text) + text.length : 0
  })
  const end = Math.max(...ends)
  if (!/\bvec4\s+diffuseColor\b/.test(fragment.slice(0, end))) return undefined
  return `${fragment.slice(0, end)}\nif (pickLook.r >= 0.0) diffuseColor.rgb = pickLook.rgb;\n${fragment.slice(end)}`
}

/** A GLSL 3 pair that runs the given one, and gives each item its look. `type` is that of the index's attribute. */
export function withLooks(shader: ShaderPair, dialect: Dialect, draw: LookDraw, type?: string): ShaderPair {
  const { raw, glsl3, chunks } = dialect
  const vertex = withoutComments(withIncludes(shader.vertexShader, chunks))
  const fragment = withoutComments(withIncludes(shader.fragmentShader, chunks)).replaceAll(
    /\bgl_FragData\s*\[\s*0\s*\]/g,
    'gl_FragColor',
  )
  const lookup = lookupFor(draw, type, vertex, dialect)
  const output = glsl3 ? colorOutputOf(fragment) : 'pc_fragColor'
  const lit = draw.pass === 'shape' ? fragment : withBaseColor(fragment, dialect)
  const edits = (lit ? '' : FLAT_TINT) + (draw.pass === 'ghost' ? FADE : '')
  const isOldRaw = raw && !glsl3
  const vertexTail = `${lookup.vertexHead ?? ''}
void main() {
pickOwnMain();
${lookup.vertex ?? ''}
}`
  const fragmentHead = `${isOldRaw ? '#define varying in\n#define gl_FragDepthEXT gl_FragDepth\n' : ''}${glsl3 ? '' : GLSL1_OUTPUT}`
  // The discard comes last, since derivatives are undefined after it.
  const fragmentTail = `${lookup.fragmentHead}
uniform highp vec3 pickLookBlend;
void main() {
pickLook = ${lookup.look};
pickOwnMain();
${output && edits ? `highp vec4 color = ${output};${edits}${output} = color;` : ''}
${lookup.discards ? 'if (pickLook.a < 0.0) discard;' : ''}
}`
  return {
    vertexShader: wrap(vertex, dialect, isOldRaw ? '#define attribute in\n#define varying out\n' : '', vertexTail),
    fragmentShader: wrap(lit ?? fragment, dialect, `${fragmentHead}highp vec4 pickLook;`, fragmentTail),
  }
}

import { TABLE_WIDTH } from '../../shared/IdTables.ts'
import { CLEAR_COLOR, PASS_NUMBERS, showsColor } from '../../shared/LookDraws.ts'
import type { LookDraw } from '../../shared/LookDraws.ts'
import { LOOK_PAIRS } from '../../shared/LookTables.ts'
import { INDEX_FROM } from '../../shared/texel.ts'
import { withIncludes, withoutComments } from '../glsl/source.ts'
import { IS_CUT } from '../idPass/cutShader.ts'
import { EYE_POSITION } from '../idPass/idShaders.ts'
import { colorOutputOf, traceVertex, wrap } from '../idPass/rewriteShaders.ts'
import type { Dialect, ShaderPair } from '../idPass/rewriteShaders.ts'
import { declarationOf, FEATURE_AT, uvDeclarationOf } from '../idPass/variants/edits.ts'

// Every precision is spelled out, because a raw shader may set none. A look is the four numbers of `numbersOf`.

const LOOK_OF_ITEM = /* glsl */ `
uniform highp vec4 r3p_lookWhole;
uniform highp usampler2D r3p_lookTable;
uniform highp usampler2D r3p_lookGroups;
uniform highp ivec2 r3p_lookRuns;
uniform highp int r3p_lookPass;
uniform highp uint r3p_lookCut;
highp uvec2 r3p_lookPair(highp usampler2D r3p_pairs, highp int r3p_at) {
  return texelFetch(r3p_pairs, ivec2(r3p_at & ${TABLE_WIDTH - 1}, r3p_at >> ${Math.log2(TABLE_WIDTH)}), 0).xy;
}
highp uint r3p_lookRun(highp usampler2D r3p_pairs, highp int r3p_first, highp int r3p_count, highp int r3p_index) {
  highp int r3p_low = r3p_first, r3p_high = r3p_first + r3p_count - 1;
  while (r3p_low < r3p_high) {
    highp int r3p_middle = (r3p_low + r3p_high + 1) >> 1;
    bool r3p_reached = int(r3p_lookPair(r3p_pairs, r3p_middle).x) <= r3p_index;
    r3p_low = r3p_reached ? r3p_middle : r3p_low;
    r3p_high = r3p_reached ? r3p_high : r3p_middle - 1;
  }
  return r3p_lookPair(r3p_pairs, r3p_low).y;
}
highp uint r3p_lookValue(highp ivec2 r3p_span, highp int r3p_index) {
  // Where every item has a value, its index is its place, and no search is needed.
  highp int r3p_place = r3p_span.x + min(r3p_index, r3p_span.y - 1);
  bool r3p_there = int(r3p_lookPair(r3p_lookGroups, r3p_place).x) == r3p_index;
  return r3p_lookRun(r3p_lookGroups, r3p_there ? r3p_place : r3p_span.x, r3p_there ? 1 : r3p_span.y, r3p_index);
}
highp vec4 r3p_lookOf(highp int r3p_index) {
  if (r3p_lookRuns.x == 0) return r3p_lookWhole;
  highp int r3p_at = int(r3p_lookRun(r3p_lookTable, 0, r3p_lookRuns.x, r3p_index));
  if (r3p_lookRuns.y > 0) r3p_at += int(r3p_lookRun(r3p_lookGroups, 0, r3p_lookRuns.y, r3p_index)) * ${LOOK_PAIRS};
  highp vec4 r3p_look = uintBitsToFloat(uvec4(r3p_lookPair(r3p_lookTable, r3p_at), r3p_lookPair(r3p_lookTable, r3p_at + 1)));
  bool r3p_drawn = r3p_lookPass == ${PASS_NUMBERS.shape} || (r3p_look.a < 1.0) == (r3p_lookPass == ${PASS_NUMBERS.ghost});
  if (r3p_lookPass == ${PASS_NUMBERS.shadow}) r3p_drawn = r3p_lookPair(r3p_lookTable, r3p_at + 2).x != 0u;
  r3p_drawn = r3p_drawn && r3p_lookPair(r3p_lookTable, r3p_at + 2).y == r3p_lookCut;
  highp ivec2 r3p_colors = ivec2(r3p_lookPair(r3p_lookTable, r3p_at + 3));
  highp ivec2 r3p_opacities = ivec2(r3p_lookPair(r3p_lookTable, r3p_at + 4));
  if (r3p_colors.y > 0) {
    highp uint r3p_packed = r3p_lookValue(r3p_colors, r3p_index);
    highp vec3 r3p_root = vec3(((uvec3(r3p_packed) >> uvec3(0, 10, 20)) & 1023u) << (r3p_packed >> 30)) / 1023.0;
    r3p_look.rgb = r3p_root * r3p_root;
  }
  if (r3p_opacities.y > 0 && r3p_look.a >= 0.0) r3p_look.a = uintBitsToFloat(r3p_lookValue(r3p_opacities, r3p_index));
  return r3p_drawn ? r3p_look : vec4(-1.0);
}
`

const ITEM_INDEX = {
  both: `(r3p_lookFrom == ${INDEX_FROM.point} ? gl_VertexID : gl_InstanceID)`,
  vertex: 'gl_VertexID',
  instance: 'gl_InstanceID',
  none: '0',
}

const TINTED = /* glsl */ `
highp vec4 r3p_ownLook;
uniform highp vec4 r3p_lookBlend;
highp vec3 r3p_tinted(highp vec3 r3p_own, highp vec3 r3p_tint) {
  if (r3p_lookBlend.w == ${CLEAR_COLOR.black}.0) return r3p_tint * max(r3p_own.r, max(r3p_own.g, r3p_own.b));
  if (r3p_lookBlend.w == ${CLEAR_COLOR.white}.0) return mix(r3p_tint, vec3(1.0), min(r3p_own.r, min(r3p_own.g, r3p_own.b)));
  return r3p_tint;
}
`

// For a shader with no base colour to replace. Such a one writes its colour as the canvas wants it.
const FLAT_TINT = /* glsl */ `
  highp vec3 r3p_encoded = mix(1.055 * pow(abs(r3p_ownLook.rgb), vec3(1.0 / 2.4)) - 0.055, r3p_ownLook.rgb * 12.92, lessThan(r3p_ownLook.rgb, vec3(0.0031308)));
    highp float r3p_scale = r3p_lookBlend.y > 0.0 && r3p_lookBlend.w != ${CLEAR_COLOR.black}.0 ? r3p_color.a : 1.0;
  if (r3p_ownLook.r >= 0.0) r3p_color.rgb = r3p_tinted(r3p_color.rgb / max(r3p_scale, 1e-6), r3p_lookBlend.z > 0.0 ? r3p_encoded : r3p_ownLook.rgb) * r3p_scale;
`

const FADE = /* glsl */ `
  r3p_color.a = (r3p_lookBlend.x > 0.0 ? r3p_color.a : 1.0) * r3p_ownLook.a;
  if (r3p_lookBlend.y > 0.0) r3p_color.rgb *= r3p_ownLook.a;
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
  if (!items) return { fragmentHead: 'uniform highp vec4 r3p_lookWhole;', look: 'r3p_lookWhole' }
  const { attribute, variable, uv } = (items === 'items' ? {} : items) as Record<string, string | undefined>
  if (uv) {
    return {
      vertexHead: `${uvDeclarationOf(uv, source, dialect.raw)}\nuniform highp mat3 r3p_uvTransform;\nout highp vec2 r3p_vUv;`,
      vertex: `r3p_vUv = (r3p_uvTransform * vec3(${uv}.xy, 1.0)).xy;`,
      fragmentHead: LOOK_OF_ITEM + FEATURE_AT,
      look: 'r3p_lookOf(int(r3p_featureAt()))',
      discards: true,
    }
  }
  const { indexAttribute } = dialect
  const name = attribute ?? variable ?? (source.includes(` ${indexAttribute};`) ? indexAttribute : undefined)
  const batchIndex = source.includes('getIndirectIndex') ? 'getIndirectIndex(gl_DrawID)' : '0'
  const index = name ? (type === 'float' ? `round(${name})` : name) : 'r3p_lookItem()'
  const indexHead = `${name ? declarationOf(name, type, source) : ''}
uniform highp int r3p_lookFrom;
highp int r3p_lookItem() {
#ifdef USE_BATCHING
  return int(${batchIndex});
#else
  return ${ITEM_INDEX[dialect.counters]};
#endif
}`
  if (dialect.footprint === 'lateTable') {
    return {
      vertexHead: `${indexHead}\nflat out highp int r3p_lookIndex;`,
      vertex: `r3p_lookIndex = int(${index});`,
      fragmentHead: `${LOOK_OF_ITEM}flat in highp int r3p_lookIndex;`,
      look: 'r3p_lookOf(r3p_lookIndex)',
      discards: true,
    }
  }
  // Flat varyings are slow on some GPUs, and all the vertices of an item have the same look.
  const flat = attribute ? 'flat' : ''
  return {
    vertexHead: `${indexHead}${LOOK_OF_ITEM}${flat} out highp vec4 r3p_lookFound;`,
    vertex: `r3p_lookFound = r3p_lookOf(int(${index}));
${attribute ? '' : 'if (r3p_lookFound.a < 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);'}`,
    fragmentHead: `${flat} in highp vec4 r3p_lookFound;`,
    look: 'r3p_lookFound',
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
  return `${fragment.slice(0, end)}\nif (r3p_ownLook.r >= 0.0) diffuseColor.rgb = r3p_tinted(diffuseColor.rgb, r3p_ownLook.rgb);\n${fragment.slice(end)}`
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
  const lit = showsColor(draw.pass) ? withBaseColor(fragment, dialect) : fragment
  const edits = (lit ? '' : FLAT_TINT) + (draw.pass === 'ghost' ? FADE : '')
  const isOldRaw = raw && !glsl3
  const eye = draw.cuts && traceVertex(vertex, dialect)
  const vertexTail = `${lookup.vertexHead ?? ''}
${eye ? `${eye.defines}uniform highp mat4 r3p_toEye;\nout highp vec4 r3p_vEye;` : ''}
void main() {
${eye?.run ?? 'r3p_ownMain();'}
${eye ? EYE_POSITION + (eye.correct ?? '') : ''}
${lookup.vertex ?? ''}
}`
  const fragmentHead = `${isOldRaw ? '#define varying in\n#define gl_FragDepthEXT gl_FragDepth\n' : ''}${glsl3 ? '' : GLSL1_OUTPUT}`
  // The discard comes last, since derivatives are undefined after it.
  const fragmentTail = `${lookup.fragmentHead}
${eye ? `in highp vec4 r3p_vEye;\nuniform highp float r3p_cutOverlap;${IS_CUT}` : ''}
void main() {
r3p_ownLook = ${lookup.look};
${eye ? 'bool r3p_isRemoved = r3p_isCut(r3p_vEye, r3p_cutOverlap);' : ''}
r3p_ownMain();
${output && edits ? `highp vec4 r3p_color = ${output};${edits}${output} = r3p_color;` : ''}
${lookup.discards ? 'if (r3p_ownLook.a < 0.0) discard;' : ''}
${eye ? 'if (r3p_isRemoved) discard;' : ''}
}`
  return {
    vertexShader: wrap(
      eye?.source ?? vertex,
      dialect,
      isOldRaw ? '#define attribute in\n#define varying out\n' : '',
      vertexTail,
    ),
    fragmentShader: wrap(lit ?? fragment, dialect, fragmentHead + TINTED, fragmentTail),
  }
}

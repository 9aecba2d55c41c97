import { OCCLUDER } from '../../../core/pickIds.ts'
import { TABLE_WIDTH } from '../../shared/IdTables.ts'
import { DETAIL, INDEX_FROM } from '../../shared/texel.ts'

// Every name of ours that meets an app's shader starts with r3p_, even a local one, which a macro could replace.
// What is appended to a material's own shaders. Every precision is spelled out, because a raw shader may set none.

const TABLE = /* glsl */ `
uniform highp int r3p_runs;
uniform highp usampler2D r3p_table;
`

// The table is `IdRuns`, and this is `idOfItem`. For a subset of instances it has a pair for each, which needs no search.
// There is one fetch and no division, since a software GPU runs this code for every vertex, with or without a table.
const ID_FROM_TABLE = /* glsl */ `
  if (r3p_runs > 0) {
    bool r3p_listed = r3p_indexFrom == ${INDEX_FROM.table};
    highp int r3p_low = r3p_listed ? r3p_index : 0, r3p_high = r3p_listed ? r3p_low : r3p_runs - 1;
    do {
      highp int r3p_at = (r3p_low + r3p_high) >> 1;
      highp uvec2 r3p_pair = texelFetch(r3p_table, ivec2(r3p_at & ${TABLE_WIDTH - 1}, r3p_at >> ${Math.log2(TABLE_WIDTH)}), 0).xy;
      r3p_index = r3p_listed ? int(r3p_pair.x) : r3p_index;
      bool r3p_reached = int(r3p_pair.x) <= r3p_index;
      r3p_id = r3p_reached ? r3p_pair.y : r3p_id;
      r3p_low = r3p_reached ? r3p_at + 1 : r3p_low;
      r3p_high = r3p_reached ? r3p_high : r3p_at - 1;
    } while (r3p_low <= r3p_high);
  }
`

// The eye-space position comes from the final one, so it holds however the shader moved the vertex. Under perspective
// x, y and w give it, free of the depth buffer's rounding and of any bias on z. But a shader that has scaled the
// whole of gl_Position, as splats do by dividing by w, leaves only z to tell the distance.
export const EYE_POSITION: string = /* glsl */ `
  r3p_vEye = r3p_toEye * gl_Position;
  #ifndef r3p_SCALED
    if (abs(gl_Position.w - 1.0) > 1e-6) r3p_vEye.w = 1.0;
  #endif
`

/** `run` calls the shader's own `main`, and `correct` may set `r3p_vEye` again. */
export const vertexTail = (run = 'r3p_ownMain();', correct = ''): string => /* glsl */ `
uniform highp mat4 r3p_toEye;
uniform highp uint r3p_objectId;
uniform highp int r3p_indexFrom;
uniform bool r3p_skipsZero;
uniform bool r3p_isMixed;
${TABLE}
#ifdef r3p_NO_VARYINGS
  highp uvec2 r3p_vItem;
  highp vec4 r3p_vEye;
#else
  flat out highp uvec2 r3p_vItem;
  out highp vec4 r3p_vEye;
#endif
void main() {
  ${run}
  highp int r3p_index = 0;
  #ifndef r3p_NO_VERTEX_ID
    if (r3p_indexFrom == ${INDEX_FROM.point}) r3p_index = gl_VertexID;
  #endif
  #ifndef r3p_NO_INSTANCE_ID
    if (r3p_indexFrom == ${INDEX_FROM.instance} || r3p_indexFrom == ${INDEX_FROM.table}) r3p_index = gl_InstanceID;
  #endif
  #if defined(USE_BATCHING) && defined(r3p_KNOWS_BATCH)
    r3p_index = int(getIndirectIndex(gl_DrawID));
  #endif
  #ifdef r3p_INDEX
    r3p_index = int(r3p_INDEX);
  #endif
  highp uint r3p_id = r3p_objectId;
  bool r3p_isLeftOut = r3p_skipsZero && r3p_index == 0;
  #if !defined(r3p_LATE_TABLE) && !defined(r3p_NO_VARYINGS)
    ${ID_FROM_TABLE}
    // Where the vertices of a triangle differ in their ids, moving one away would bend it.
    r3p_isLeftOut = r3p_isLeftOut || (r3p_id == 0u && !r3p_isMixed);
  #endif
  r3p_vItem = uvec2(r3p_id, r3p_index);
  ${EYE_POSITION}
  ${correct}
  if (r3p_isLeftOut) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
`

// A normal's sign is settled later, so the upper half of an octahedron is enough.
const DETAIL_AT = /* glsl */ `
highp uint r3p_detailAt(highp vec3 r3p_eye) {
  highp vec3 r3p_alongX = dFdx(r3p_eye);
  highp vec3 r3p_alongY = dFdy(r3p_eye);
  highp vec3 r3p_normal = cross(normalize(r3p_alongX), normalize(r3p_alongY));
  highp uint r3p_bits = packSnorm2x16(r3p_normal.xy / dot(abs(r3p_normal), vec3(r3p_normal.z < 0.0 ? -1.0 : 1.0)));
  highp uint r3p_slope = floatBitsToUint(r3p_detailKind == ${DETAIL.slope} ? abs(r3p_alongX.z) + abs(r3p_alongY.z) : 1e30);
  return r3p_detailKind == ${DETAIL.normal} ? r3p_bits : r3p_slope;
}
`

// Moves the point to the depth that the shader wrote. Derivatives are undefined in a branch and after a discard, so
// they are taken by every pixel, and such a shader's discards are put off until here. They are used only where the
// neighbours are on the written surface too.
const OWN_DEPTH = /* glsl */ `
  #ifdef r3p_OWN_DEPTH
    bool r3p_wrote = r3p_fragDepth >= 0.0 && !r3p_discarded;
    highp vec4 r3p_clip = r3p_toClip * vec4(r3p_eye, 1.0);
    #if defined(USE_REVERSED_DEPTH_BUFFER) || defined(USE_REVERSEDEPTHBUF)
      r3p_clip.z = r3p_fragDepth * r3p_clip.w;
    #else
      r3p_clip.z = (r3p_fragDepth * 2.0 - 1.0) * r3p_clip.w;
    #endif
    highp vec4 r3p_written = r3p_logFar > 0.0 ? vec4(r3p_eye * (exp2(r3p_fragDepth * r3p_logFar) - 1.0), r3p_clip.w) : r3p_toEye * r3p_clip;
    r3p_eye = r3p_wrote ? r3p_written.xyz / r3p_written.w : r3p_eye;
    highp uint r3p_writtenDetail = r3p_detailAt(r3p_eye);
    highp float r3p_seam = fwidth(float(r3p_wrote));
    if (r3p_seam == 0.0) r3p_detail = r3p_writtenDetail;
    if (r3p_discarded) discard;
    gl_FragDepth = r3p_wrote ? r3p_fragDepth : gl_FragCoord.z;
  #endif
`

// With no varying to spare, the pixel's own position must do.
const EYE_FROM_PIXEL = /* glsl */ `
  highp uvec2 r3p_vItem = uvec2(r3p_objectId, 0u);
  highp vec4 r3p_vEye = r3p_toEye * (r3p_fromWindow * vec4(gl_FragCoord.xyz, 1.0)) / gl_FragCoord.w;
  #ifndef r3p_SCALED
    r3p_vEye.w = 1.0;
  #endif
`

/** What a draw does about stacks of faint fragments: see `StackTarget`. */
export const STACK_STEP = { none: 0, sum: 1, read: 2 } as const

// A stack counts when it covers 95% of the pixel. No fragment adds more than 90%, so one alone is never a stack.
// Only those at or behind the stack's mean distance count, so a veil in front of a wall does not take the wall's place.
// The sums also tell which fragment really shows. Any other may be behind a clear part of its own draw call, whose
// depth is written too late here. The distance is scaled to fit a half float, whose least values may become 0.
const STACKS = /* glsl */ `
  highp float r3p_distance = clamp(r3p_eye.z / -256.0, -6e4, 6e4);
  highp float r3p_error = r3p_stackSlack * (abs(r3p_distance) + 0.003);
  highp float r3p_share = r3p_alpha > 0.002 ? min(r3p_alpha, 0.9) : 0.0;
  r3p_layer = r3p_faint ? vec4(1.0, r3p_distance, 0.0, 1.0) * r3p_share : vec4(0.0, 0.0, r3p_distance, 1.0);
  if (r3p_stackStep == ${STACK_STEP.sum}) r3p_faint = false;
  if (r3p_stackStep == ${STACK_STEP.read} && r3p_share > 0.0) {
    highp vec3 r3p_stack = texelFetch(r3p_stacks, ivec2(gl_FragCoord.xy - r3p_origin), 0).xyz;
    bool r3p_isInStack = r3p_stack.x >= 0.95 && (r3p_distance + r3p_error) * r3p_stack.x >= r3p_stack.y;
    bool r3p_isHidden = r3p_hidesItself && r3p_stack.x < 0.5 && abs(r3p_distance * (1.0 - r3p_stack.x) - r3p_stack.z) > r3p_error;
    r3p_faint = r3p_faint ? !r3p_isInStack : r3p_isHidden;
  }
`

// The detail is taken before the material's own code, which may discard. An opaque material gets no discard of ours,
// so the GPU can test depth early, and the compiler drops the code for its colour.
export const FRAGMENT_TAIL: string = /* glsl */ `
uniform highp mat4 r3p_toEye;
uniform highp mat4 r3p_toClip;
uniform highp float r3p_logFar;
uniform highp vec2 r3p_minAlpha;
uniform bool r3p_additive;
uniform bool r3p_drawsFaint;
uniform highp int r3p_detailKind;
#ifdef r3p_NO_VARYINGS
  uniform highp uint r3p_objectId;
  uniform highp mat4 r3p_fromWindow;
#else
  flat in highp uvec2 r3p_vItem;
  in highp vec4 r3p_vEye;
#endif
#ifdef r3p_LATE_TABLE
  uniform highp int r3p_indexFrom;
  ${TABLE}
#endif
#ifdef r3p_STACKS
  uniform highp sampler2D r3p_stacks;
  uniform highp int r3p_stackStep;
  uniform highp float r3p_stackSlack;
  uniform bool r3p_hidesItself;
#endif
${DETAIL_AT}
void main() {
  #ifdef r3p_NO_VARYINGS
    ${EYE_FROM_PIXEL}
  #endif
  highp vec3 r3p_eye = r3p_vEye.xyz / r3p_vEye.w;
  highp uint r3p_detail = r3p_detailAt(r3p_eye);
  #ifdef r3p_CUT
    bool r3p_isRemoved = r3p_isCut(r3p_vEye, 0.0);
  #endif
  r3p_ownMain();
  ${OWN_DEPTH}
  #ifdef r3p_CUT
    if (r3p_isRemoved) discard;
  #endif
  highp uint r3p_id = r3p_vItem.x;
  highp int r3p_index = int(r3p_vItem.y);
  #ifdef r3p_LATE_TABLE
    #ifdef r3p_FEATURE_TEXTURE
      r3p_index = int(r3p_featureAt());
    #endif
    ${ID_FROM_TABLE}
  #endif
  #if defined(r3p_LATE_TABLE) || defined(r3p_FEATURE_ATTRIBUTE)
    if (r3p_id == 0u) discard;
  #endif
  #ifndef r3p_OPAQUE
    bool r3p_faint = false;
    highp float r3p_alpha = 1.0;
    #ifdef r3p_COLOR
      highp vec4 r3p_color = r3p_COLOR;
      r3p_alpha = r3p_additive ? r3p_color.a * sqrt(max(0.0, max(r3p_color.r, max(r3p_color.g, r3p_color.b)))) : r3p_color.a;
      highp float r3p_least = r3p_id == ${OCCLUDER}u ? r3p_minAlpha.y : r3p_minAlpha.x;
      r3p_faint = r3p_least >= 0.0 && (clamp(r3p_alpha, 0.0, 1.0) < r3p_least || r3p_alpha <= 0.0);
    #endif
    #ifdef r3p_STACKS
      ${STACKS}
    #endif
    if (r3p_faint != r3p_drawsFaint) discard;
  #endif
  r3p_texel = uvec4(r3p_id, r3p_index, floatBitsToUint(r3p_eye.z), r3p_detail);
}
`

/** For a material whose vertex shader cannot be derived: the geometry as three would place it. */
export const PLAIN_VERTEX: string = /* glsl */ `
#include <common>
#include <batching_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
void main() {
  #include <batching_vertex>
  #include <morphinstance_vertex>
  #include <skinbase_vertex>
  #include <begin_vertex>
  #include <morphtarget_vertex>
  #include <skinning_vertex>
  #include <project_vertex>
  #include <logdepthbuf_vertex>
  gl_PointSize = 4.0;
}
`

/** For a material whose fragment shader cannot be derived: every fragment counts. */
export function solidFragment(vertexShader: string): string {
  return /logdepthbuf_vertex|vFragDepth/.test(vertexShader)
    ? '#include <logdepthbuf_pars_fragment>\nvoid main() {\n#include <logdepthbuf_fragment>\n}'
    : 'void main() {}'
}

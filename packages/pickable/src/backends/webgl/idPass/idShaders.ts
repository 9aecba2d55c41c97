import { OCCLUDER } from '../../../core/pickIds.ts'
import { TABLE_WIDTH } from '../../shared/IdTables.ts'
import { DETAIL, INDEX_FROM } from '../../shared/texel.ts'

// What is appended to a material's own shaders. Every precision is spelled out, because a raw shader may set none.
// Comments stay outside the strings, so that apps do not ship them.

// The table is `IdRuns`, and this is `idOfItem`. For a subset of instances it has a pair for each, which needs no search.
// There is one fetch and no division, since a software GPU runs this code for every vertex, with or without a table.
const ID_FROM_TABLE = /* glsl */ `
  if (pickRuns > 0) {
    bool listed = pickIndexFrom == ${INDEX_FROM.table};
    highp int low = listed ? gl_InstanceID : 0, high = listed ? low : pickRuns - 1;
    do {
      highp int at = (low + high) >> 1;
      highp uvec2 pair = texelFetch(pickTable, ivec2(at & ${TABLE_WIDTH - 1}, at >> ${Math.log2(TABLE_WIDTH)}), 0).xy;
      index = listed ? int(pair.x) : index;
      bool reached = int(pair.x) <= index;
      id = reached ? pair.y : id;
      low = reached ? at + 1 : low;
      high = reached ? high : at - 1;
    } while (low <= high);
  }
`

// The eye-space position comes from the final one, so it holds however the shader moved the vertex. Under perspective
// x, y and w give it, free of the depth buffer's rounding and of any bias on z. But a shader that has scaled the
// whole of gl_Position, as splats do by dividing by w, leaves only z to tell the distance.
const EYE_POSITION = /* glsl */ `
  pickEye = pickToEye * gl_Position;
  #ifndef PICK_SCALED
    if (abs(gl_Position.w - 1.0) > 1e-6) pickEye.w = 1.0;
  #endif
`

// The id's uniform is not called pickId, since apps that have picked by colour often have one of that name.
export const VERTEX_TAIL: string = /* glsl */ `
uniform highp mat4 pickToEye;
uniform highp uint pickLabel;
uniform highp int pickIndexFrom;
uniform bool pickSkipsZero;
uniform highp int pickRuns;
uniform highp usampler2D pickTable;
flat out highp uvec2 pickItem;
out highp vec4 pickEye;
void main() {
  pickOwnMain();
  highp int index = pickIndexFrom == ${INDEX_FROM.point} ? gl_VertexID : pickIndexFrom == ${INDEX_FROM.instance} ? gl_InstanceID : 0;
  #if defined(USE_BATCHING) && defined(PICK_KNOWS_BATCH)
    index = int(getIndirectIndex(gl_DrawID));
  #endif
  #ifdef PICK_INDEX
    index = int(PICK_INDEX);
  #endif
  highp uint id = pickLabel;
  ${ID_FROM_TABLE}
  pickItem = uvec2(id, index);
  ${EYE_POSITION}
  if (id == 0u || (pickSkipsZero && index == 0)) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
`

// A normal's sign is settled later, so the upper half of an octahedron is enough.
const DETAIL_AT = /* glsl */ `
highp uint pickDetailAt(highp vec3 eye) {
  highp vec3 alongX = dFdx(eye);
  highp vec3 alongY = dFdy(eye);
  highp vec3 normal = cross(normalize(alongX), normalize(alongY));
  highp uint bits = packSnorm2x16(normal.xy / dot(abs(normal), vec3(normal.z < 0.0 ? -1.0 : 1.0)));
  highp uint slope = floatBitsToUint(pickDetail == ${DETAIL.slope} ? abs(alongX.z) + abs(alongY.z) : 1e30);
  return pickDetail == ${DETAIL.normal} ? bits : slope;
}
`

// Moves the point to the depth that the shader wrote. Derivatives are undefined in a branch and after a discard, so
// they are taken by every pixel, and such a shader's discards are put off until here. They are used only where the
// neighbours are on the written surface too.
const OWN_DEPTH = /* glsl */ `
  #ifdef PICK_OWN_DEPTH
    bool wrote = pickFragDepth >= 0.0 && !pickDiscarded;
    highp vec4 clip = pickToClip * vec4(eye, 1.0);
    #if defined(USE_REVERSED_DEPTH_BUFFER) || defined(USE_REVERSEDEPTHBUF)
      clip.z = pickFragDepth * clip.w;
    #else
      clip.z = (pickFragDepth * 2.0 - 1.0) * clip.w;
    #endif
    highp vec4 written = pickLogFar > 0.0 ? vec4(eye * (exp2(pickFragDepth * pickLogFar) - 1.0), clip.w) : pickToEye * clip;
    eye = wrote ? written.xyz / written.w : eye;
    highp uint writtenDetail = pickDetailAt(eye);
    highp float seam = fwidth(float(wrote));
    if (seam == 0.0) detail = writtenDetail;
    if (pickDiscarded) discard;
    gl_FragDepth = wrote ? pickFragDepth : gl_FragCoord.z;
  #endif
`

// The detail is taken before the material's own code, which may discard. An opaque material gets no discard of ours,
// so the GPU can test depth early, and the compiler drops the code for its colour.
export const FRAGMENT_TAIL: string = /* glsl */ `
uniform highp mat4 pickToEye;
uniform highp mat4 pickToClip;
uniform highp float pickLogFar;
uniform highp vec2 pickMinAlpha;
uniform bool pickAdditive;
uniform bool pickFaint;
uniform highp int pickDetail;
flat in highp uvec2 pickItem;
in highp vec4 pickEye;
${DETAIL_AT}
void main() {
  highp vec3 eye = pickEye.xyz / pickEye.w;
  highp uint detail = pickDetailAt(eye);
  pickOwnMain();
  ${OWN_DEPTH}
  #ifndef PICK_OPAQUE
    bool faint = false;
    #ifdef PICK_COLOR
      highp vec4 color = PICK_COLOR;
      highp float alpha = pickAdditive ? color.a * sqrt(max(0.0, max(color.r, max(color.g, color.b)))) : color.a;
      highp float least = pickItem.x == ${OCCLUDER}u ? pickMinAlpha.y : pickMinAlpha.x;
      faint = least >= 0.0 && (clamp(alpha, 0.0, 1.0) < least || alpha <= 0.0);
    #endif
    if (faint != pickFaint) discard;
  #endif
  pickTexel = uvec4(pickItem, floatBitsToUint(eye.z), detail);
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

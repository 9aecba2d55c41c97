// What is appended to a material's own shaders. Every precision is spelled out, because a raw shader may set none.

/** Values of `pickIndexFrom`. */
export const INDEX_FROM = { instance: 0, point: 1, batch: 2, none: 3 } as const

/** Values of `pickDetail`: what the texel's fourth channel holds. */
export const DETAIL = { normal: 0, slope: 1, neverHidden: 2 } as const

/** The label of something that is in the way but cannot be picked. */
export const OCCLUDER: number = 0xffffffff

/** Width of the texture that gives each instance, batch item or point a label of its own. */
export const TABLE_WIDTH: number = 2048

export const VERTEX_TAIL: string = /* glsl */ `
uniform highp mat4 pickInverseProjection;
uniform highp uint pickLabel;
uniform highp int pickIndexFrom;
uniform highp int pickTableSize;
uniform bool pickTableHasIndices;
uniform highp usampler2D pickTable;
flat out highp uvec2 pickItem;
out highp vec3 pickView;

highp uint pickTableAt(highp int at) {
  return texelFetch(pickTable, ivec2(at % ${TABLE_WIDTH}, at / ${TABLE_WIDTH}), 0).r;
}

void main() {
  pickOwnMain();
  highp int index = pickIndexFrom == ${INDEX_FROM.point} ? gl_VertexID : pickIndexFrom == ${INDEX_FROM.instance} ? gl_InstanceID : 0;
  #if defined(USE_BATCHING) && defined(PICK_KNOWS_BATCH)
    index = int(getIndirectIndex(gl_DrawID));
  #endif
  highp uint label = pickLabel;
  if (pickTableSize >= 0) label = index < pickTableSize ? pickTableAt(index) : 0u;
  pickItem = uvec2(label, pickTableHasIndices ? pickTableAt(pickTableSize + index) : uint(index));
  // Taken from the final position, so it holds however the shader moved the vertex. Its w is 1, and dividing
  // by the computed w would only add the depth buffer's rounding.
  pickView = (pickInverseProjection * gl_Position).xyz;
  if (label == 0u) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
`

export const FRAGMENT_TAIL: string = /* glsl */ `
uniform highp mat4 pickInverseProjection;
uniform highp vec2 pickMinAlpha;
uniform bool pickAdditive;
uniform bool pickFaint;
uniform highp int pickDetail;
flat in highp uvec2 pickItem;
in highp vec3 pickView;

highp uint pickDetailAt(highp vec3 view) {
  highp vec3 alongX = dFdx(view);
  highp vec3 alongY = dFdy(view);
  if (pickDetail == ${DETAIL.slope}) return floatBitsToUint(abs(alongX.z) + abs(alongY.z));
  if (pickDetail == ${DETAIL.neverHidden}) return floatBitsToUint(1e30);
  highp vec3 normal = cross(normalize(alongX), normalize(alongY));
  // A normal's sign is settled later, so the upper half of an octahedron is enough.
  return packSnorm2x16(normal.xy / dot(abs(normal), vec3(normal.z < 0.0 ? -1.0 : 1.0)));
}

void main() {
  highp vec3 view = pickView;
  // Derivatives are undefined once a neighbouring pixel has discarded.
  highp uint detail = pickDetailAt(view);
  pickOwnMain();
  #if defined(PICK_OWN_DEPTH) && !defined(USE_LOGARITHMIC_DEPTH_BUFFER) && !defined(USE_LOGDEPTHBUF)
    #if defined(USE_REVERSED_DEPTH_BUFFER) || defined(USE_REVERSEDEPTHBUF)
      highp vec4 written = pickInverseProjection * vec4(0.0, 0.0, pickFragDepth, 1.0);
    #else
      highp vec4 written = pickInverseProjection * vec4(0.0, 0.0, pickFragDepth * 2.0 - 1.0, 1.0);
    #endif
    if (pickFragDepth >= 0.0) {
      highp float z = written.z / written.w;
      view = pickInverseProjection[2].w == 0.0 ? vec3(view.xy, z) : view * (z / view.z);
      detail = pickDetailAt(view);
    }
  #endif
  #ifdef PICK_OWN_DEPTH
    gl_FragDepth = pickFragDepth >= 0.0 ? pickFragDepth : gl_FragCoord.z;
  #endif
  #ifdef PICK_COLOR
    highp vec4 color = PICK_COLOR;
    highp float alpha = pickAdditive ? color.a * sqrt(max(0.0, max(color.r, max(color.g, color.b)))) : color.a;
    highp float least = pickItem.x == ${OCCLUDER}u ? pickMinAlpha.y : pickMinAlpha.x;
    bool faint = least >= 0.0 && (clamp(alpha, 0.0, 1.0) < least || alpha <= 0.0);
  #else
    bool faint = false;
  #endif
  if (faint != pickFaint) discard;
  pickTexel = uvec4(pickItem, floatBitsToUint(view.z), detail);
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

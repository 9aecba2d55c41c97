import { PER_ITEM } from '../../../core/backend/Compositor.ts'

// The three passes after the mask. All work in the mask's texels, of which `bounds` holds the first and the last.
// A software GPU runs both sides of each branch for every pixel, and a `for` loop's body once more than is asked.
// So these select where they could branch, test their loops at the end, and fetch in as few places as they can.

// A mark says what kind of edge a pixel is on, and how far past its centre the edge runs.
// Past its bounds a texture repeats its border, which is empty or else nearer than its copies.
const SHARED = /* glsl */ `
precision highp usampler2D;

const uint OFFSET = 31u, HIDDEN = 32u, ACTIVE = 64u, PRESENT = 128u;
float offsetOf(uint mark) { return float(int(mark & OFFSET)) / 30.0; }

uniform ivec2 targetOrigin;
uniform ivec4 bounds;
uniform int span;
uniform int seamSpan;
uniform bool multisampled;
uniform usampler2D source;
ivec2 ownPixel() { return ivec2(gl_FragCoord.xy) + targetOrigin; }
ivec2 bounded(ivec2 pixel) { return clamp(pixel, bounds.xy, bounds.zw); }
uvec4 sourceAt(ivec2 pixel) { return texelFetch(source, bounded(pixel), 0); }
`

/** Values of `depthEncoding`. */
export const DEPTH_ENCODING = { none: 0, standard: 1, reversed: 2, logarithmic: 3 } as const

// A multisampled canvas keeps the depth of a sample, not of the pixel's centre. The scene must then be nearer all
// round the pixel, and by more than the surface's slope, or a floor would hide the foot of what stands on it.
const IS_HIDDEN = /* glsl */ `
bool isHidden(ivec2 pixel) {
  float toFar = depthEncoding == ${DEPTH_ENCODING.reversed} ? -1.0 : 1.0, farthest = -2.0;
  int around = int(multisampled);
  ivec2 away = ivec2(-around);
  do {
    ivec2 near = bounded(pixel + away);
    float depth = toFar * texelFetch(sceneDepth, near - sceneDepthOrigin, 0).r;
    farthest = max(farthest, texelFetch(source, near, 0).x == 0u ? -2.0 : depth);
    away += away.x < around ? ivec2(1, 0) : ivec2(-2, 1);
  } while (away.y <= around);
  vec2 depths = vec2(toFar * (farthest + 4.0 / 16777216.0), texelFetch(maskDepth, pixel, 0).r);
  vec2 clip = toFar < 0.0 ? depths : depths * 2.0 - 1.0;
  vec2 eye = (toEye[2].z * clip + toEye[3].z) / (toEye[2].w * clip + toEye[3].w);
  if (depthEncoding == ${DEPTH_ENCODING.logarithmic}) eye = 1.0 - exp2(depths * logFar);
  return toFar * depths.x < toFar * depths.y && eye.x > eye.y + uintBitsToFloat(texel.w) * (multisampled ? 1.5 : 0.15);
}
`

// Follows an edge to its next step. Gives the distance, and the edge's height over the pixels' centres there.
const NEXT_STEP = /* glsl */ `
vec2 nextStep(ivec2 next, ivec2 along, ivec2 outward) {
  float walked = 0.0;
  bool same, level;
  do {
    next += along;
    same = isSameAt(next);
    level = !isSameAt(next + outward) && same;
  } while (++walked < 12.0 && level);
  float height = (same ? 1.0 : 0.5) - (isSameAt(next + (same ? 2 : -1) * outward) ? 0.5 : 0.0);
  return level ? vec2(12.0, 0.5) : vec2(walked - 0.5, height);
}
`

// The mask has one sample a pixel. The line through the steps on either side restores the edge between them.
// Steps that go the same way make a cap or a dent, which is deepest in its middle.
const EDGE_OFFSET = /* glsl */ `
float edgeOffset(ivec2 pixel, ivec2 gradient) {
  ivec2 outward = -sign(gradient) * (abs(gradient.x) > abs(gradient.y) ? ivec2(1, 0) : ivec2(0, 1));
  ivec2 along = outward.yx;
  vec2 ahead = vec2(0.5), behind = ahead;
  if (!isSameAt(pixel + outward)) do {
    ahead = behind;
    behind = nextStep(pixel, along, outward);
    along = -along;
  } while (along != outward.yx);
  float slope = (ahead.y - behind.y) / (ahead.x + behind.x);
  float cap = mix(ahead.y, 0.5, 2.0 * min(ahead.x, behind.x) / (ahead.x + behind.x));
  return ahead.y == behind.y ? cap : (behind.y + slope * behind.x) * inversesqrt(1.0 + slope * slope);
}
`

/**
 * Writes each pixel's mark as a silhouette edge (x), as a seam between two things (y), and as the inside (z).
 * A Sobel over "is this the same thing", not over the ids, so every seam is as strong as any other. It goes round the
 * four sides, and only on an edge round the corners too.
 */
export const EDGES: string = /* glsl */ `
${SHARED}
uniform highp sampler2D maskDepth;
uniform highp sampler2D sceneDepth;
uniform ivec2 sceneDepthOrigin;
uniform int depthEncoding;
uniform mat4 toEye;
uniform float logFar;
uniform bool dropsHidden;
uniform bool fills;
uniform uint activeId;
uniform int activeIndex;
layout(location = 0) out uvec4 marks;

const int SILHOUETTE = 1, SEAM = 2;
uvec4 texel;
// The bits that tell one thing from another: the id, and the index too where each item has its own line.
uvec2 keyBits;
bool isSame(uvec4 other) { return ((other.xy ^ texel.xy) & keyBits) == uvec2(0u); }
bool isSameAt(ivec2 pixel) { return isSame(sourceAt(pixel)); }

${IS_HIDDEN}
${NEXT_STEP}
${EDGE_OFFSET}
void main() {
  ivec2 pixel = ownPixel(), away = ivec2(1, 0), gradient = ivec2(0);
  texel = sourceAt(pixel);
  keyBits = uvec2(~0u, (texel.x & ${PER_ITEM}u) != 0u ? ~0u : 0u);
  int edge = 0, turn = 0;
  uint mark = 0u, edgeMark = 0u;
  if (texel.x != 0u) {
    do {
      uvec4 other = sourceAt(pixel + away);
      int found = isSame(other) ? 0 : other.x == 0u ? SILHOUETTE : SEAM;
      edge |= turn < 4 ? found : 0;
      gradient += away * (found != 0 ? 0 : turn < 4 ? 2 : 1);
      away = turn == 3 ? ivec2(1) : ivec2(-away.y, away.x);
    } while (++turn < (edge == 0 ? 4 : 8));
    mark = texel.x == activeId && (activeIndex < 0 || texel.y == uint(activeIndex)) ? PRESENT | ACTIVE : PRESENT;
    if ((edge != 0 || fills) && depthEncoding != ${DEPTH_ENCODING.none} && isHidden(pixel)) {
      mark |= HIDDEN;
      edge = dropsHidden ? 0 : edge;
    }
    if (edge != 0) edgeMark = mark | uint(int(edgeOffset(pixel, gradient) * 30.0 + 0.5));
  }
  marks = uvec4((edge & SILHOUETTE) != 0 ? edgeMark : 0u, edge >= SEAM ? edgeMark : 0u, mark, 0u);
}
`

/**
 * The first half of an exact distance transform: the nearest silhouette mark (xy) and seam mark (zw) in the row.
 * Seen from outside, a pixel that is inside always has a nearer edge in its own column.
 */
export const ROWS: string = /* glsl */ `
${SHARED}
layout(location = 0) out uvec4 nearest;

void main() {
  ivec2 pixel = ownPixel();
  uvec4 own = sourceAt(pixel), best = uvec4(0u);
  int away = own.z == 0u ? span : seamSpan;
  do {
    uvec4 found = max(sourceAt(pixel - ivec2(away, 0)), sourceAt(pixel + ivec2(away, 0)));
    best = uvec4(found.x == 0u ? best.xy : uvec2(found.x, away), found.y == 0u ? best.zw : uvec2(found.y, away));
  } while (--away > 0);
  nearest = uvec4(own.x == 0u ? best.xy : uvec2(own.x, 0u), own.y == 0u ? best.zw : uvec2(own.y, 0u));
}
`

/**
 * The second half, down the column, and the colour. Its output is premultiplied.
 * Where the canvas is antialiased, the background shows through the object's edge pixels.
 */
export const COMPOSITE: string = /* glsl */ `
${SHARED}
uniform usampler2D rows;
uniform int rowsOriginX;
uniform float width;
uniform vec3 color;
uniform vec3 activeColor;
uniform float opacity;
uniform float hiddenOpacity;
uniform float fill;

vec4 paint(uint mark, float coverage) {
  float alpha = clamp(coverage, 0.0, 1.0) * ((mark & HIDDEN) != 0u ? hiddenOpacity : 1.0);
  return vec4((mark & ACTIVE) != 0u ? activeColor : color, 1.0) * alpha;
}

void main() {
  ivec2 pixel = ownPixel();
  uvec4 own = sourceAt(pixel);
  bool inside = own.z != 0u;
  int span = inside ? seamSpan : span;
  float least = 1e4;
  uint mark = 0u;
  ivec2 at = ivec2(pixel.x - rowsOriginX, max(pixel.y - span, bounds.y));
  int last = min(pixel.y + span, bounds.w);
  float toEdge = inside ? 1.0 : -1.0;
  do {
    uvec4 row = texelFetch(rows, at, 0);
    uint found = inside ? row.z : row.x;
    float distance = length(vec2(int(inside ? row.w : row.y), at.y - pixel.y)) + offsetOf(found) * toEdge;
    bool nearer = found != 0u && distance < least;
    least = nearer ? distance : least;
    mark = nearer ? found : mark;
  } while (++at.y <= last);

  vec4 line = paint(mark, (inside ? max(width * 0.5, 1.0) : width) + 0.5 - least);
  line += paint(own.x, 1.0 - 2.0 * offsetOf(own.x)) * (multisampled && own.x != 0u ? 1.0 - line.a : 0.0);
  line *= opacity;
  line += paint(own.z, fill) * (inside ? 1.0 - line.a : 0.0);
  if (line.a <= 0.0) discard;
  gl_FragColor = line;
}
`

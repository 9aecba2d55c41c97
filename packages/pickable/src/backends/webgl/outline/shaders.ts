import { PER_ITEM } from '../../../core/backend/Compositor.ts'

// The three passes after the mask. All work in canvas pixels; each texture comes with the window that it holds.
// Comments stay outside the strings, so that apps do not ship them.

// A mark says what kind of edge a pixel is on, and how far past its centre the edge runs.
const SHARED = /* glsl */ `
precision highp usampler2D;

const uint OFFSET = 31u, HIDDEN = 32u, ACTIVE = 64u, PRESENT = 128u;
float offsetOf(uint mark) { return float(mark & OFFSET) / 30.0; }

uniform ivec2 targetOrigin;
ivec2 canvasPixel() { return ivec2(gl_FragCoord.xy) + targetOrigin; }
`

const windowed = (name: string): string => /* glsl */ `
uniform usampler2D ${name};
uniform ivec2 ${name}Origin;
uniform ivec4 ${name}Window;
bool ${name}Holds(ivec2 pixel) { return all(greaterThanEqual(pixel, ${name}Window.xy)) && all(lessThanEqual(pixel, ${name}Window.zw)); }
uvec4 ${name}Nearest(ivec2 pixel) { return texelFetch(${name}, clamp(pixel, ${name}Window.xy, ${name}Window.zw) - ${name}Origin, 0); }
uvec4 ${name}At(ivec2 pixel) { return ${name}Holds(pixel) ? ${name}Nearest(pixel) : uvec4(0u); }
`

/** Values of `depthEncoding`. */
export const DEPTH_ENCODING = { none: 0, standard: 1, reversed: 2, logarithmic: 3 } as const

// A multisampled canvas keeps the depth of a sample, not of the pixel's centre. The scene must then be nearer all
// round the pixel, and by more than the surface's slope, or a floor would hide the foot of what stands on it.
const IS_HIDDEN = /* glsl */ `
float eyeZOf(float depth) {
  if (depthEncoding == ${DEPTH_ENCODING.logarithmic}) return 1.0 - exp2(depth * logFar);
  vec4 view = toEye * vec4(0.0, 0.0, depthEncoding == ${DEPTH_ENCODING.reversed} ? depth : depth * 2.0 - 1.0, 1.0);
  return view.z / view.w;
}

bool isHidden(ivec2 pixel, uvec4 texel) {
  if (depthEncoding == ${DEPTH_ENCODING.none}) return false;
  float toFar = depthEncoding == ${DEPTH_ENCODING.reversed} ? -1.0 : 1.0;
  int around = multisampled ? 1 : 0;
  float farthest = -2.0;
  for (int y = -around; y <= around; y++) for (int x = -around; x <= around; x++) {
    ivec2 near = pixel + ivec2(x, y);
    if (maskAt(near).x != 0u) farthest = max(farthest, toFar * texelFetch(sceneDepth, near - sceneDepthOrigin, 0).r);
  }
  float own = texelFetch(maskDepth, pixel - maskOrigin, 0).r;
  farthest += 4.0 / 16777216.0;
  if (farthest >= toFar * own) return false;
  return eyeZOf(toFar * farthest) > eyeZOf(own) + uintBitsToFloat(texel.w) * (multisampled ? 1.5 : 0.15);
}
`

// Follows an edge to its next step. Gives the distance, and the edge's height over the pixels' centres there.
const NEXT_STEP = /* glsl */ `
vec2 nextStep(ivec2 pixel, uvec2 key, ivec2 along, ivec2 outward) {
  for (int walked = 1; walked <= 12; walked++) {
    ivec2 next = pixel + along * walked;
    float distance = float(walked) - 0.5;
    if (keyAt(next) != key) return vec2(distance, keyAt(next - outward) == key ? 0.0 : 0.5);
    if (keyAt(next + outward) == key) return vec2(distance, keyAt(next + 2 * outward) == key ? 0.5 : 1.0);
  }
  return vec2(12.0, 0.5);
}
`

// The mask has one sample a pixel. The line through the steps on either side restores the edge between them.
// Steps that go the same way make a cap or a dent, which is deepest in its middle.
const EDGE_OFFSET = /* glsl */ `
float edgeOffset(ivec2 pixel, uvec2 key, vec2 gradient) {
  ivec2 outward = abs(gradient.x) > abs(gradient.y) ? ivec2(-sign(gradient.x), 0) : ivec2(0, -sign(gradient.y));
  if (keyAt(pixel + outward) == key) return 0.5;
  vec2 ahead = nextStep(pixel, key, outward.yx, outward);
  vec2 behind = nextStep(pixel, key, -outward.yx, outward);
  if (ahead.y == behind.y) return mix(ahead.y, 0.5, 2.0 * min(ahead.x, behind.x) / (ahead.x + behind.x));
  float slope = (ahead.y - behind.y) / (ahead.x + behind.x);
  return (behind.y + slope * behind.x) * inversesqrt(1.0 + slope * slope);
}
`

/**
 * Writes each pixel's mark as a silhouette edge (x), as a seam between two things (y), and as the inside (z).
 * A Sobel over "is this the same thing", not over the ids, so every seam is as strong as any other.
 */
export const EDGES: string = /* glsl */ `
${SHARED}
${windowed('mask')}
uniform highp sampler2D maskDepth;
uniform highp sampler2D sceneDepth;
uniform bool multisampled;
uniform ivec2 sceneDepthOrigin;
uniform int depthEncoding;
uniform mat4 toEye;
uniform float logFar;
uniform bool dropsHidden;
uniform bool fills;
uniform uint activeId;
uniform int activeIndex;
layout(location = 0) out uvec4 marks;

uvec2 keyOf(uvec4 texel) { return uvec2(texel.x, (texel.x & ${PER_ITEM}u) != 0u ? texel.y : 0u); }
uvec2 keyAt(ivec2 pixel) { return keyOf(maskNearest(pixel)); }

${IS_HIDDEN}
${NEXT_STEP}
${EDGE_OFFSET}
void main() {
  ivec2 pixel = canvasPixel();
  uvec4 texel = maskNearest(pixel);
  marks = uvec4(0u);
  if (texel.x == 0u) return;
  uvec2 key = keyOf(texel);

  vec2 gradient = vec2(0.0);
  bool onSilhouette = false, onSeam = false;
  for (int y = -1; y <= 1; y++) for (int x = -1; x <= 1; x++) {
    uvec2 neighbour = keyAt(pixel + ivec2(x, y));
    bool beside = x == 0 || y == 0;
    if (neighbour == key) gradient += vec2(x, y) * (beside ? 2.0 : 1.0);
    else if (beside && neighbour.x == 0u) onSilhouette = true;
    else if (beside) onSeam = true;
  }

  uint mark = PRESENT;
  if ((onSilhouette || onSeam || fills) && isHidden(pixel, texel)) mark |= HIDDEN;
  if (texel.x == activeId && (activeIndex < 0 || texel.y == uint(activeIndex))) mark |= ACTIVE;
  marks.z = mark;
  if (!(onSilhouette || onSeam) || (dropsHidden && (mark & HIDDEN) != 0u)) return;
  mark |= uint(edgeOffset(pixel, key, gradient) * 30.0 + 0.5);
  marks.xy = uvec2(onSilhouette ? mark : 0u, onSeam ? mark : 0u);
}
`

/**
 * The first half of an exact distance transform: the nearest silhouette mark (xy) and seam mark (zw) in the row.
 * Seen from outside, a pixel that is inside always has a nearer edge in its own column.
 */
export const ROWS: string = /* glsl */ `
${SHARED}
${windowed('edges')}
uniform int span;
uniform int seamSpan;
layout(location = 0) out uvec4 nearest;

void main() {
  ivec2 pixel = canvasPixel();
  uvec4 own = edgesAt(pixel);
  nearest = uvec4(own.x, 0u, own.y, 0u);
  int silhouetteSpan = own.z == 0u ? span : 0;
  for (int away = 1; away <= max(silhouetteSpan, seamSpan); away++) {
    uvec2 found = max(edgesAt(pixel - ivec2(away, 0)).xy, edgesAt(pixel + ivec2(away, 0)).xy);
    if (nearest.x == 0u && found.x != 0u) {
      nearest.xy = uvec2(found.x, away);
      silhouetteSpan = 0;
    }
    if (nearest.z == 0u && found.y != 0u) nearest.zw = uvec2(found.y, away);
  }
}
`

/**
 * The second half, down the column, and the colour. Its output is premultiplied.
 * Where the canvas is antialiased, the background shows through the object's edge pixels.
 */
export const COMPOSITE: string = /* glsl */ `
${SHARED}
${windowed('edges')}
${windowed('rows')}
uniform int span;
uniform int seamSpan;
uniform float width;
uniform vec3 color;
uniform vec3 activeColor;
uniform float opacity;
uniform float hiddenOpacity;
uniform float fill;
uniform bool multisampled;

vec4 paint(uint mark, float coverage) {
  float alpha = clamp(coverage, 0.0, 1.0) * ((mark & HIDDEN) != 0u ? hiddenOpacity : 1.0);
  return vec4((mark & ACTIVE) != 0u ? activeColor : color, 1.0) * alpha;
}

void main() {
  ivec2 pixel = canvasPixel();
  uvec4 own = edgesAt(pixel);
  bool inside = own.z != 0u;
  int span = inside ? seamSpan : span;
  float least = 1e4;
  uint mark = 0u;
  for (int up = -span; up <= span; up++) {
    uvec4 row = rowsAt(pixel + ivec2(0, up));
    uvec2 found = inside ? row.zw : row.xy;
    if (found.x == 0u) continue;
    float distance = length(vec2(found.y, up)) + (inside ? offsetOf(found.x) : -offsetOf(found.x));
    if (distance >= least) continue;
    least = distance;
    mark = found.x;
  }

  vec4 line;
  if (inside) {
    line = paint(mark, max(width * 0.5, 1.0) + 0.5 - least);
    if (multisampled && own.x != 0u) line += paint(own.x, 1.0 - 2.0 * offsetOf(own.x)) * (1.0 - line.a);
  } else {
    line = paint(mark, width + 0.5 - least);
  }
  line *= opacity;
  if (inside) line += paint(own.z, fill) * (1.0 - line.a);
  if (line.a <= 0.0) discard;
  gl_FragColor = line;
}
`

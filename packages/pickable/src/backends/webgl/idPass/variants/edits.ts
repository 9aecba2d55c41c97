import { IntType } from 'three'
import type { BufferAttribute } from 'three'
import type { Drawable } from '../../../../core/drawables.ts'
import type { ShaderPair } from '../rewriteShaders.ts'

// Further changes to shaders that `rewriteShaders` has made write the ID texel.

const OWN_END = '#undef main'

/** Puts code between the material's own and ours. */
const beforeTail = (source: string, code: string): string => source.replace(OWN_END, `${OWN_END}\n${code}\n`)

/** Renames our `main` too, so that a new one can call it. */
const wrapped = (source: string, tail: string): string =>
  `${beforeTail(source, '#define main pickIdMain')}\n${OWN_END}\n${tail}`

function isDeclared(name: string, source: string): boolean {
  return new RegExp(`\\b(attribute|in|out|varying)\\s[^;(){}]*\\b${name}\\s*[;,]`).test(source)
}

/** The type that a shader must declare an attribute with, for three to bind it. */
export function glslTypeOf({ geometry }: Drawable, name: string): string | undefined {
  const { array, gpuType } = (geometry.attributes[name] ?? {}) as Partial<BufferAttribute>
  if (!geometry.hasAttribute(name)) return undefined
  // The array may have been freed, and most that are hold floats.
  const kind = array?.constructor.name ?? 'Float'
  return gpuType === IntType || /^(Int|Uint)32/.test(kind) ? (kind.startsWith('Uint') ? 'uint' : 'int') : 'float'
}

/** Declares an attribute of this GLSL type, unless the shader has. With no type, the name is one of the shader's own. */
export function declarationOf(name: string, type: string | undefined, source: string): string {
  return type && !isDeclared(name, source) ? `in highp ${type} ${name};` : ''
}

/** three declares `uv` for every shader but a raw one, and the other sets only where a map uses them. */
export function uvDeclarationOf(uv: string, source: string, raw: boolean): string {
  const declared = declarationOf(uv, 'vec2', source)
  return raw ? declared : uv === 'uv' ? '' : `#ifndef USE_${uv.toUpperCase()}\n${declared}\n#endif`
}

/** Takes the index from an attribute of this GLSL type, or with none from whatever the shader has of that name. */
export function indexFromVariable(shader: ShaderPair, name: string, type?: string): void {
  const declaration = declarationOf(name, type, shader.vertexShader)
  const index = type === 'float' ? `round(${name})` : name
  shader.vertexShader = beforeTail(
    shader.vertexShader,
    `${declaration}\n#undef PICK_INDEX\n#define PICK_INDEX ${index}`,
  )
}

const TEXTURE_VERTEX = /* glsl */ `
uniform highp mat3 pickUvTransform;
out highp vec2 pickUv;
void main() {
  pickIdMain();
  pickUv = (pickUvTransform * vec3(PICK_UV.xy, 1.0)).xy;
}
`

// A wrap is 0 to clamp, 1 to repeat, 2 to mirror.
export const FEATURE_AT: string = /* glsl */ `
uniform highp sampler2D pickFeatures;
uniform highp vec4 pickChannels;
uniform highp vec2 pickWrap;
in highp vec2 pickUv;
highp uint pickFeatureAt() {
  highp vec2 uv = mix(pickUv, fract(pickUv), equal(pickWrap, vec2(1.0)));
  uv = mix(uv, 1.0 - abs(mod(uv, 2.0) - 1.0), equal(pickWrap, vec2(2.0)));
  highp ivec2 size = textureSize(pickFeatures, 0);
  highp vec4 bytes = round(texelFetch(pickFeatures, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0) * 255.0);
  return uint(dot(bytes, pickChannels));
}
`

// The index differs within a triangle, so the table of ids is searched here.
const TEXTURE_FRAGMENT = /* glsl */ `
uniform highp int pickFeatureRuns;
uniform highp usampler2D pickTable;
${FEATURE_AT}
void main() {
  pickIdMain();
  highp uint index = pickFeatureAt();
  highp uint id = pickItem.x;
  highp int low = 0, high = pickFeatureRuns - 1, width = textureSize(pickTable, 0).x;
  while (low <= high) {
    highp int at = (low + high) >> 1;
    highp uvec2 pair = texelFetch(pickTable, ivec2(at % width, at / width), 0).xy;
    bool reached = pair.x <= index;
    id = reached ? pair.y : id;
    low = reached ? at + 1 : low;
    high = reached ? high : at - 1;
  }
  if (id == 0u) discard;
  pickTexel.xy = uvec2(id, index);
}
`

export function indexFromTexture(shader: ShaderPair, uv: string, raw: boolean): void {
  const declaration = uvDeclarationOf(uv, shader.vertexShader, raw)
  shader.vertexShader = wrapped(shader.vertexShader, `${declaration}\n#define PICK_UV ${uv}\n${TEXTURE_VERTEX}`)
  shader.fragmentShader = wrapped(shader.fragmentShader, TEXTURE_FRAGMENT)
}

// See `VertexSlots`. These are its copies, copyStride, perCopy and every. A size of 0 is left for "no vertex".
const CAPTURE_VERTEX = /* glsl */ `
uniform highp ivec4 pickSlots;
uniform highp ivec2 pickRange;
uniform highp ivec2 pickWindow;
flat out highp vec4 pickVertex;
void main() {
  gl_PointSize = 1.0;
  pickIdMain();
  pickVertex = vec4(pickEye.xyz / pickEye.w, max(gl_PointSize, 0.01));
  highp int copy = gl_InstanceID;
  #if defined(PICK_INDEX) || defined(USE_BATCHING)
    copy = int(pickItem.y);
  #endif
  highp int slot = int(pickItem.x) - 1 + copy * pickSlots.y + (gl_VertexID / pickSlots.w) % pickSlots.z;
  highp vec2 centre = (vec2(slot % pickWindow.x, slot / pickWindow.x) + 0.5) / vec2(pickWindow);
  bool wanted = pickItem.x != 0u && copy < pickSlots.x && gl_VertexID >= pickRange.x && gl_VertexID < pickRange.y;
  gl_Position = wanted ? vec4(centre * 2.0 - 1.0, 0.5, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  gl_PointSize = 1.0;
}
`

const CAPTURE_FRAGMENT = /* glsl */ `
layout(location = 0) out highp uvec4 pickTexel;
flat in highp vec4 pickVertex;
void main() {
  pickTexel = floatBitsToUint(pickVertex);
}
`

/** Makes each vertex a point at a pixel of its own, which gets the place where the shader put it. */
export function captureVertices(shader: ShaderPair): void {
  shader.vertexShader = wrapped(shader.vertexShader, CAPTURE_VERTEX)
  shader.fragmentShader = CAPTURE_FRAGMENT
}

import { IntType } from 'three'
import type { BufferAttribute } from 'three'
import type { Drawable } from '../../../../core/drawables.ts'
import { IS_CUT } from '../cutShader.ts'
import type { ShaderPair } from '../rewriteShaders.ts'

// Further changes to shaders that `rewriteShaders` has made write the ID texel.

const OWN_END = '#undef main'

/** Puts code between the material's own and ours. */
const beforeTail = (source: string, code: string): string => source.replace(OWN_END, `${OWN_END}\n${code}\n`)

/** Renames our `main` too, so that a new one can call it. */
const wrapped = (source: string, tail: string): string =>
  `${beforeTail(source, '#define main r3p_idMain')}\n${OWN_END}\n${tail}`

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
  shader.vertexShader = beforeTail(shader.vertexShader, `${declaration}\n#undef r3p_INDEX\n#define r3p_INDEX ${index}`)
  if (type) shader.fragmentShader = beforeTail(shader.fragmentShader, '#define r3p_FEATURE_ATTRIBUTE')
}

const TEXTURE_VERTEX = /* glsl */ `
uniform highp mat3 r3p_uvTransform;
out highp vec2 r3p_vUv;
void main() {
  r3p_idMain();
  r3p_vUv = (r3p_uvTransform * vec3(r3p_UV.xy, 1.0)).xy;
}
`

// A wrap is 0 to clamp, 1 to repeat, 2 to mirror.
export const FEATURE_AT: string = /* glsl */ `
uniform highp sampler2D r3p_features;
uniform highp vec4 r3p_channels;
uniform highp vec2 r3p_wrap;
in highp vec2 r3p_vUv;
highp uint r3p_featureAt() {
  highp vec2 r3p_uv = mix(r3p_vUv, fract(r3p_vUv), equal(r3p_wrap, vec2(1.0)));
  r3p_uv = mix(r3p_uv, 1.0 - abs(mod(r3p_uv, 2.0) - 1.0), equal(r3p_wrap, vec2(2.0)));
  highp ivec2 r3p_size = textureSize(r3p_features, 0);
  highp vec4 r3p_bytes = round(texelFetch(r3p_features, clamp(ivec2(r3p_uv * vec2(r3p_size)), ivec2(0), r3p_size - 1), 0) * 255.0);
  return uint(dot(r3p_bytes, r3p_channels));
}
`

// The index differs within a triangle, so the table of ids is searched in the fragment shader.
const LATE_TABLE = '#define r3p_LATE_TABLE'

export function indexFromTexture(shader: ShaderPair, uv: string, raw: boolean): void {
  const declaration = uvDeclarationOf(uv, shader.vertexShader, raw)
  shader.vertexShader = wrapped(
    beforeTail(shader.vertexShader, LATE_TABLE),
    `${declaration}\n#define r3p_UV ${uv}\n${TEXTURE_VERTEX}`,
  )
  shader.fragmentShader = beforeTail(shader.fragmentShader, `${LATE_TABLE}\n#define r3p_FEATURE_TEXTURE\n${FEATURE_AT}`)
}

// See `VertexSlots`. These are its copies, copyStride, perCopy and offset. A size of 0 is left for "no vertex".
const CAPTURE_VERTEX = /* glsl */ `
uniform highp ivec4 r3p_slots;
uniform highp ivec2 r3p_range;
uniform highp ivec2 r3p_window;
flat out highp vec4 r3p_vertex;
void main() {
  gl_PointSize = 1.0;
  r3p_idMain();
  r3p_vertex = vec4(r3p_vEye.xyz / r3p_vEye.w, max(gl_PointSize, 0.01));
  highp int r3p_copy = 0;
  #ifndef r3p_NO_INSTANCE_ID
    r3p_copy = gl_InstanceID;
  #endif
  #if defined(r3p_INDEX) || defined(USE_BATCHING)
    r3p_copy = int(r3p_vItem.y);
  #endif
  highp int r3p_slot = int(r3p_vItem.x) - 1 + r3p_copy * r3p_slots.y + gl_VertexID % r3p_slots.z - r3p_slots.w;
  highp vec2 r3p_centre = (vec2(r3p_slot % r3p_window.x, r3p_slot / r3p_window.x) + 0.5) / vec2(r3p_window);
  bool r3p_wanted = r3p_slot >= 0 && r3p_vItem.x != 0u && r3p_copy < r3p_slots.x && gl_VertexID >= r3p_range.x && gl_VertexID < r3p_range.y;
  gl_Position = r3p_wanted ? vec4(r3p_centre * 2.0 - 1.0, 0.5, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
  gl_PointSize = 1.0;
}
`

const CAPTURE_FRAGMENT = /* glsl */ `
layout(location = 0) out highp uvec4 r3p_texel;
flat in highp vec4 r3p_vertex;
void main() {
  r3p_texel = floatBitsToUint(r3p_vertex);
}
`

/** Makes each vertex a point at a pixel of its own, which gets the place where the shader put it. */
export function captureVertices(shader: ShaderPair): void {
  shader.vertexShader = wrapped(shader.vertexShader, CAPTURE_VERTEX)
  shader.fragmentShader = CAPTURE_FRAGMENT
}

export function cutByPlanes(shader: ShaderPair): void {
  shader.fragmentShader = beforeTail(shader.fragmentShader, `#define r3p_CUT\n${IS_CUT}`)
}

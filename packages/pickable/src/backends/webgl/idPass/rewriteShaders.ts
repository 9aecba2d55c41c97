import type { WebGLProgramParameters } from 'three'
import { definedBy, macrosOf } from '../glsl/featureDefines.ts'
import { withIncludes, withoutComments } from '../glsl/source.ts'
import type { Chunks } from '../glsl/source.ts'
import { tracePosition } from '../glsl/tracePosition.ts'
import { withDepthProbe } from './depthProbe.ts'
import type { ProbedShader } from './depthProbe.ts'
import type { Counters, Footprint } from './Fallback.ts'
import { FRAGMENT_TAIL, vertexTail } from './idShaders.ts'

export interface ShaderPair {
  vertexShader: string
  fragmentShader: string
}

export interface Dialect {
  raw: boolean
  glsl3: boolean
  /** What `#include` brings in. */
  chunks: Chunks
  /** No fragment is ever too faint to count. */
  opaque?: boolean
  /** An attribute that holds each instance's true index. */
  indexAttribute?: string
  /** Its faint fragments may count as part of a stack. */
  stacks: boolean
  footprint: Footprint
  counters: Counters
  /** What three puts before the source: its own switches, and the directives for the material's `defines`. */
  features: number
  macros: string
}

const EXTENSION = /^[ \t]*#[ \t]*extension[ \t]+(\w+)[^\n]*/gm
const CORE_IN_GLSL3 = /^GL_(OES_standard_derivatives|EXT_frag_depth|EXT_shader_texture_lod|EXT_draw_buffers)$/
// A function's `out` parameter is never followed by a semicolon, so this finds only the shader's outputs.
const OUTPUT = /(?:\blayout\s*\(([^)]*)\)\s*)?\bout\s+((?:(?:high|medium|low)p\s+)?(\w+)\s+(\w+)\s*(\[[^\]]*\])?\s*;)/g

/** Free for a GLSL 1 shader to use as its own names, but taken in GLSL 3. */
const TAKEN_IN_GLSL3 =
  /\b(texture|textureLod|textureProj|textureSize|texelFetch|layout|centroid|smooth|case|uint|uvec[234]|sample|filter|active|common|partition|resource|patch|coherent|restrict|readonly|writeonly|round|roundEven|trunc|modf|inverse|transpose|determinant|outerProduct|a?(?:sin|cos|tan)h|isnan|isinf)\b/g

/** Goes before a name that had to change. */
export const RENAMED: string = 'r3p_own_'

const GLSL1_FUNCTIONS = `
#define texture2D texture
#define textureCube texture
#define texture2DProj textureProj
#define texture2DLod textureLod
#define textureCubeLod textureLod
#define texture2DProjLod textureProjLod
`

// The pass draws into a small target, so a shader that reads its pixel's position must be told the canvas's.
// The output comes first: Firefox takes an earlier use of gl_FragDepth for a float output at 0, and refuses to draw.
const FRAGMENT_HEAD = `
layout(location = 0) out highp uvec4 r3p_texel;
#ifdef r3p_STACKS
layout(location = 1) out highp vec4 r3p_layer;
#endif
uniform highp vec2 r3p_origin;
#define gl_FragCoord (gl_FragCoord + vec4(r3p_origin, 0.0, 0.0))
`

const GLSL1_COLOR = `
highp vec4 pc_fragColor = vec4(1.0);
#define gl_FragColor pc_fragColor
#define r3p_COLOR pc_fragColor
`

const isColor = (layout: string, type: string): boolean => type === 'vec4' && !/location\s*=\s*[1-9]/.test(layout)

/** The first output of a GLSL 3 shader, if that is a colour. */
export function colorOutputOf(source: string): string | undefined {
  const [, , , , name, array] =
    [...source.matchAll(OUTPUT)].find(([, layout = '', , type]) => isColor(layout, type!)) ?? []
  return name && name + (array ? '[0]' : '')
}

/** Turns the shader's outputs into plain variables, and names the first as the colour to judge alpha by. */
function demoteOutputs(source: string): string {
  return source.replaceAll(OUTPUT, (_, layout = '', declaration, type, name, array) => {
    if (!isColor(layout, type)) return declaration
    return `${declaration}\n#ifndef r3p_COLOR\n#define r3p_COLOR ${name}${array ? '[0]' : ''}\n#endif\n`
  })
}

/** The preprocessor renames `main`, so it does not matter how the source spells or hides it. */
export function wrap(source: string, { raw, glsl3 }: Dialect, head: string, tail: string): string {
  let extensions = ''
  let body = source
  if (raw) {
    body = body.replaceAll(EXTENSION, (_, name: string) => {
      if (!CORE_IN_GLSL3.test(name)) extensions += `#extension ${name} : enable\n`
      return ''
    })
    if (!glsl3) body = GLSL1_FUNCTIONS + body.replaceAll(TAKEN_IN_GLSL3, `${RENAMED}$1`)
  }
  return `${extensions}${head}\n#define main r3p_ownMain\n${body}\n#undef main\n${tail}`
}

const FUNCTION_OR_DISCARD = /\b(\w+)\s+(?!(?:if|for|while|switch)\b)\w+\s*\([^()]*\)\s*\{|\bdiscard\s*;/g

/** Makes each `discard` note that it was reached and leave its function, so that derivatives stay defined after it. */
function deferDiscards(fragment: string): string {
  let returns = 'void'
  // A macro may be used in any function, so it cannot leave one.
  const noted = fragment.replaceAll(/#\s*define(\\\r?\n|.)*/g, (macro) =>
    macro.replaceAll(/\bdiscard\b/g, 'r3p_discarded = true'),
  )
  return noted.replaceAll(FUNCTION_OR_DISCARD, (text, type: string | undefined) => {
    if (type) returns = type
    const leave = returns === 'void' ? 'return;' : `${returns} r3p_nothing; return r3p_nothing;`
    return type ? text : `{ r3p_discarded = true; ${leave} }`
  })
}

/** Whether all of `gl_Position` is multiplied or divided. A guess, for where the depth probe learns nothing. */
function rescalesPosition(vertex: string): boolean {
  const names = ['gl_Position', ...Array.from(vertex.matchAll(/\bvec4\s+(\w+)\s*[=;]/g), ([, name]) => name)].join('|')
  const code = vertex.replaceAll(/\s|\.xyzw/g, '')
  const copied = Array.from(code.matchAll(/gl_Position=(\w+);/g), ([, name]) => `|${name}`).join('')
  const product = `(${names})[*/]|[\\d.]+\\*|[^;]*(\\*[\\d.]+|/[\\w.]+|\\.w);`
  return new RegExp(`(gl_Position${copied})[*/]=|gl_Position=(${product})`).test(code)
}

/** A vertex shader, and how to learn where it puts a vertex in eye space. */
export interface TracedVertex extends Partial<ProbedShader> {
  source: string
  /** For both shaders. */
  defines: string
}

/** `vertex` has no comments and no includes. */
export function traceVertex(vertex: string, { raw, features, macros }: Dialect): TracedVertex {
  const { isProjected } = tracePosition(macros + vertex, definedBy(features))
  const defines = !isProjected && rescalesPosition(vertex) ? '#define r3p_SCALED\n' : ''
  return { source: vertex, defines, ...(!isProjected && withDepthProbe(vertex, raw)) }
}

function rewriteVertex({ source: vertex, run, correct }: TracedVertex, dialect: Dialect, defines: string): string {
  const { raw, glsl3, indexAttribute, counters } = dialect
  let head = defines + (raw && !glsl3 ? '#define attribute in\n#define varying out\n' : '')
  if (counters === 'none' || counters === 'instance') head += '#define r3p_NO_VERTEX_ID\n'
  if (counters === 'none' || counters === 'vertex') head += '#define r3p_NO_INSTANCE_ID\n'
  if (vertex.includes('getIndirectIndex')) head += '#define r3p_KNOWS_BATCH\n'
  if (indexAttribute && vertex.includes(` ${indexAttribute};`)) head += `#define r3p_INDEX ${indexAttribute}\n`
  return wrap(vertex, dialect, head, vertexTail(run, correct))
}

function rewriteFragment(source: string, dialect: Dialect, defines: string): string {
  const { raw, glsl3, chunks } = dialect
  const whole = withIncludes(source, chunks)
  let fragment = demoteOutputs(withoutComments(whole))
  let head = defines + (dialect.stacks ? '#define r3p_STACKS\n' : '') + FRAGMENT_HEAD
  if (raw && !glsl3) head += '#define varying in\n'
  if (dialect.opaque) head += '#define r3p_OPAQUE\n'
  if (!glsl3) {
    head += GLSL1_COLOR
    fragment = fragment.replaceAll(/\bgl_FragData\s*\[\s*0\s*\]/g, 'pc_fragColor')
  }
  // A shader that writes its own depth, such as a ray-marched impostor, is hit on the surface that it wrote.
  if (/\bgl_FragDepth/.test(withoutComments(whole.replaceAll(chunks.logdepthbuf_fragment!, '')))) {
    head += '#define r3p_OWN_DEPTH\nhighp float r3p_fragDepth = -1.0;\nbool r3p_discarded = false;\n'
    fragment = deferDiscards(fragment.replaceAll(/\bgl_FragDepth(EXT)?\b/g, 'r3p_fragDepth'))
  }
  return wrap(fragment, dialect, head, FRAGMENT_TAIL)
}

/** A GLSL 3 pair that runs the given one and then writes the ID texel in place of its colour. */
export function rewriteShaders({ vertexShader, fragmentShader }: ShaderPair, dialect: Dialect): ShaderPair {
  const { chunks, footprint } = dialect
  const vertex = traceVertex(withoutComments(withIncludes(vertexShader, chunks)), dialect)
  let { defines } = vertex
  if (footprint === 'lateTable') defines += '#define r3p_LATE_TABLE\n'
  if (footprint === 'noVaryings') defines += '#define r3p_NO_VARYINGS\n'
  return {
    vertexShader: rewriteVertex(vertex, dialect, defines),
    fragmentShader: rewriteFragment(fragmentShader, dialect, defines),
  }
}

/** Whether the fragment shader keeps every fragment, at the depth that three gives it. */
export function decidesOnlyColor(shader: WebGLProgramParameters, chunks: Chunks): boolean {
  const inUse: Record<string, string | undefined> = { ...chunks, logdepthbuf_fragment: '' }
  if (!shader.alphaTest) inUse.alphatest_fragment = ''
  if (!shader.alphaHash) inUse.alphahash_fragment = ''
  if (!shader.numClippingPlanes) inUse.clipping_planes_fragment = ''
  const code = macrosOf(shader.defines) + withoutComments(withIncludes(shader.fragmentShader, inUse))
  return !/\bdiscard\b|gl_FragDepth/.test(code)
}

const ALPHA_SETTLED = '#include <alphahash_fragment>'
/** What a patched chunk might do after that, and three's own never do. */
const CHANGES_COVERAGE =
  /\bdiscard\b|gl_FragDepth|[^.\w](gl_Frag|diffuse)Color(\.\w*[aw]\w*)?\s*[-+*/]?=(?!=|\s*(1\.0;|material\.transmissionAlpha|linearToOutputTexel|[^;]*, diffuseColor\.a \);))/

/** Cuts one of three's own fragment shaders off where its alpha is settled: lighting is most of the compile time. */
export function withoutLighting(builtInFragment: string, chunks: Chunks): string {
  const end = builtInFragment.indexOf(ALPHA_SETTLED) + ALPHA_SETTLED.length
  if (end < ALPHA_SETTLED.length) return builtInFragment
  if (CHANGES_COVERAGE.test(withoutComments(withIncludes(builtInFragment.slice(end), chunks)))) return builtInFragment
  return `${builtInFragment.slice(0, end)}\ngl_FragColor = diffuseColor;\n}`
}

const DISCARDS_BY_SETTING = /#include <(alphatest|alphahash|clipping_planes)_fragment>/g

/** Whether it has a `discard` besides those that a material's settings switch on. */
export function discardsByItself(fragment: string, chunks: Chunks): boolean {
  return /\bdiscard\b/.test(withoutComments(withIncludes(fragment.replaceAll(DISCARDS_BY_SETTING, ''), chunks)))
}

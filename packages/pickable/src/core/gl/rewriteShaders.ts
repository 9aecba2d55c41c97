import { ShaderChunk } from 'three'
import { FRAGMENT_TAIL, VERTEX_TAIL } from './idShaders.ts'

export interface ShaderPair {
  vertexShader: string
  fragmentShader: string
}

export interface Dialect {
  raw: boolean
  glsl3: boolean
}

const COMMENT = /\/\/[^\n]*|\/\*[\s\S]*?\*\//g
const EXTENSION = /^[ \t]*#[ \t]*extension[ \t]+(\w+)[^\n]*/gm
const CORE_IN_GLSL3 = /^GL_(OES_standard_derivatives|EXT_frag_depth|EXT_shader_texture_lod|EXT_draw_buffers)$/
// A function's `out` parameter is never followed by a semicolon, so this finds only the shader's outputs.
const OUTPUT = /(?:\blayout\s*\(([^)]*)\)\s*)?\bout\s+((?:(?:high|medium|low)p\s+)?(\w+)\s+(\w+)\s*(\[[^\]]*\])?\s*;)/g

/** Free for a GLSL 1 shader to use as its own names, but taken in GLSL 3. */
const TAKEN_IN_GLSL3 =
  /^[ \t]*#[ \t]*include.*|\b(texture|textureLod|textureProj|textureSize|texelFetch|layout|centroid|smooth|case|uint|uvec[234]|sample|filter|active|common|partition|resource|patch|coherent|restrict|readonly|writeonly|round|roundEven|trunc|modf|inverse|transpose|determinant|outerProduct|a?(?:sin|cos|tan)h|isnan|isinf)\b/gm

/** Goes before a name that had to change. */
export const RENAMED: string = 'pickOwn_'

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
layout(location = 0) out highp uvec4 pickTexel;
uniform highp vec2 pickOrigin;
#define gl_FragCoord (gl_FragCoord + vec4(pickOrigin, 0.0, 0.0))
`

const GLSL1_COLOR = `
highp vec4 pc_fragColor = vec4(1.0);
#define gl_FragColor pc_fragColor
#define PICK_COLOR pc_fragColor
`

/** Turns the shader's outputs into plain variables, and names the first as the colour to judge alpha by. */
function demoteOutputs(source: string): string {
  return source.replaceAll(OUTPUT, (_, layout = '', declaration, type, name, array) => {
    const isColor = type === 'vec4' && !/location\s*=\s*[1-9]/.test(layout)
    if (!isColor) return declaration
    return `${declaration}\n#ifndef PICK_COLOR\n#define PICK_COLOR ${name}${array ? '[0]' : ''}\n#endif\n`
  })
}

/** The preprocessor renames `main`, so it does not matter how the source spells or hides it. */
function wrap(source: string, { raw, glsl3 }: Dialect, head: string, tail: string): string {
  let extensions = ''
  let body = source
  if (raw) {
    body = body.replaceAll(EXTENSION, (_, name: string) => {
      if (!CORE_IN_GLSL3.test(name)) extensions += `#extension ${name} : enable\n`
      return ''
    })
    if (!glsl3) body = GLSL1_FUNCTIONS + body.replaceAll(TAKEN_IN_GLSL3, (text, name) => (name ? RENAMED + name : text))
  }
  return `${extensions}${head}\n#define main pickOwnMain\n${body}\n#undef main\n${tail}`
}

/** A GLSL 3 pair that runs the given one and then writes the ID texel in place of its colour. */
export function rewriteShaders({ vertexShader, fragmentShader }: ShaderPair, dialect: Dialect): ShaderPair {
  const converts = dialect.raw && !dialect.glsl3
  const vertex = vertexShader.replaceAll(COMMENT, ' ')
  let vertexHead = converts ? '#define attribute in\n#define varying out\n' : ''
  if (/batching_pars_vertex|getIndirectIndex/.test(vertex)) vertexHead += '#define PICK_KNOWS_BATCH\n'

  let fragment = demoteOutputs(fragmentShader.replaceAll(COMMENT, ' '))
  let fragmentHead = FRAGMENT_HEAD + (converts ? '#define varying in\n' : '')
  if (!dialect.glsl3) {
    fragmentHead += GLSL1_COLOR
    fragment = fragment.replaceAll(/\bgl_FragData\s*\[\s*0\s*\]/g, 'pc_fragColor')
  }
  // A shader that writes its own depth, such as a ray-marched impostor, is hit on the surface that it wrote.
  if (/\bgl_FragDepth/.test(fragment.replaceAll(ShaderChunk.logdepthbuf_fragment, ''))) {
    fragmentHead += '#define PICK_OWN_DEPTH\nhighp float pickFragDepth = -1.0;\n'
    fragment = fragment
      .replaceAll('#include <logdepthbuf_fragment>', ShaderChunk.logdepthbuf_fragment)
      .replaceAll(/\bgl_FragDepth(EXT)?\b/g, 'pickFragDepth')
  }
  return {
    vertexShader: wrap(vertex, dialect, vertexHead, VERTEX_TAIL),
    fragmentShader: wrap(fragment, dialect, fragmentHead, FRAGMENT_TAIL),
  }
}

const ALPHA_SETTLED = '#include <alphahash_fragment>'

/** Cuts one of three's own fragment shaders off where its alpha is settled: lighting is most of the compile time. */
export function withoutLighting(stockFragment: string): string {
  const end = stockFragment.indexOf(ALPHA_SETTLED) + ALPHA_SETTLED.length
  if (end < ALPHA_SETTLED.length) return stockFragment
  const chunks = ShaderChunk as Record<string, string>
  const rest = stockFragment.slice(end).replaceAll(/#include +<(\w+)>/g, (_, name: string) => chunks[name] ?? '')
  if (/\bdiscard\b|gl_FragDepth/.test(rest.replaceAll(COMMENT, ''))) return stockFragment
  return `${stockFragment.slice(0, end)}\ngl_FragColor = diffuseColor;\n}`
}

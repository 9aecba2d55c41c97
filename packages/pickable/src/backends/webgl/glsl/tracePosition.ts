import { preprocess } from './preprocess.ts'
import type { Defined } from './preprocess.ts'

// Follows a vertex through a shader. A value is a path: the letters of the matrices applied to it, the last first.

const INPUTS = {
  position: 'p',
  projectionMatrix: 'P',
  viewMatrix: 'V',
  modelMatrix: 'M',
  modelViewMatrix: 'VM',
  instanceMatrix: 'I',
  pickBatch: 'B',
  pickSkin: 'S',
  pickSprite: 'Z',
  pickSize: 'z',
}

/** three's own statements that are no plain product, without spaces, and the product that stands for each. */
const BUILT_IN: [RegExp, string][] = [
  // Bounds allow for morph targets and displacement maps.
  [
    /transformed\*=morphTargetBaseInfluence;for\([^)]*\)\{if\([^)]*\)transformed\+=getMorph\([^)]*\)\.xyz\*morphTargetInfluences\[i\];\}/,
    '',
  ],
  [
    /transformed\+=normalize\(objectNormal\)\*\(texture2D\(displacementMap,\w+\)\.x\*displacementScale\+displacementBias\);/,
    '',
  ],
  [/texelFetch\(morphTexture,ivec2\([\w+]+,\w+\),0\)/g, '0.0'],
  [/getBatchingMatrix\(getIndirectIndex\(gl_DrawID\)\)/, 'pickBatch'],
  [
    /vec4 skinVertex=bindMatrix\*vec4\(transformed,1\.0\);vec4 skinned=vec4\(0\.0\);(skinned\+=boneMat.\*skinVertex\*skinWeight\..;){4}transformed=\(bindMatrixInverse\*skinned\)\.xyz;/,
    'transformed=pickSkin*transformed;',
  ],
  [
    /vec4 mvPosition=modelViewMatrix\[3\];vec2 scale=vec2\(length\(modelMatrix\[0\]\.xyz\),length\(modelMatrix\[1\]\.xyz\)\);\{?bool [^;]*;if\(\w+\)scale\*=-mvPosition\.z;\}?vec2 alignedPosition=\(position\.xy-\(center-vec2\(0\.5\)\)\)\*scale;vec2 rotatedPosition;(rotatedPosition\..=(\w{3}\(rotation\)\*alignedPosition\..[-+;]){2}){2}mvPosition\.xy\+=rotatedPosition;/,
    'vec4 mvPosition=pickSprite*position;',
  ],
  [/gl_PointSize=size;\{?bool [^;]*;if\(\w+\)gl_PointSize\*=\(scale\/-mvPosition\.z\);\}?/, 'gl_PointSize=pickSize;'],
]

const WRITE = /(\w+)(?:\.\w+|\[[^\]]*\]|\))*(?:[-+*/]?=(?!=)|\+\+|--)|(?:\+\+|--)\(*(\w+)/g
const ASSIGNMENT = /^(?:(?:\w+p |const )*(?:vec[34]|mat4) )?(\w+)=([^=]+)$/
/** A point keeps its path when it changes between three and four components, until it has been projected. */
const RESHAPED = /vec4\(<([^P>]*)>,1\.?0*\)|vec3\(<([^P>]*)>\)|<([^P>]*)>\.xyz\b/

const withoutSpaces = (code: string): string =>
  code
    .trim()
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/ (?=\W)|(\W) /g, '$1')

function pathOf(expression: string, paths: Map<string, string | null>): string | null {
  let text = expression
    .replaceAll(/(\w+)\.x,\1\.y,\1\.z\b/g, '$1.xyz')
    .replaceAll(/\.?\b[a-z_]\w*/gi, (name) => (paths.get(name) ? `<${paths.get(name)}>` : name))
  for (let before = ''; before !== text;) {
    before = text
    text = text
      .replace(RESHAPED, '<$1$2$3>')
      .replace(/>\*<(?!\w*>\.)/, '')
      .replace(/(^|\W)\((<\w+>)\)/, '$1$2')
  }
  return /^<(\w+)>$/.exec(text)?.[1] ?? null
}

export interface VertexTrace {
  /** Such as `PVMIp` for an instanced mesh. `null` when anything else may have a hand in it. */
  position: string | null
  /** It is set as three's points set it. */
  builtInPointSize: boolean
}

/** Errs towards `null`. The source must have no comments and no includes. */
export function tracePosition(source: string, defined: Defined): VertexTrace {
  const preprocessed = preprocess(source, defined)
  const macros = preprocessed.macros.map(({ name, body }) => ({ name, body: withoutSpaces(body) }))
  const code = BUILT_IN.reduce((text, [from, to]) => text.replace(from, to), withoutSpaces(preprocessed.code))
  const paths = new Map<string, string | null>(Object.entries(INPUTS))
  /** Names that can be written at any time: by another function or a macro. */
  const untrusted = new Set(macros.map(({ name }) => name))

  const writers = ['modf', ...Array.from(code.matchAll(/(\w+)\([^()]*\b(?:in)?out\b/g), ([, name]) => name!)]
  const calls = (text: string): boolean => writers.some((name) => text.includes(name))
  const writtenIn = (text: string): string[] =>
    calls(text) ? (text.match(/\w+/g) ?? []) : Array.from(text.matchAll(WRITE), ([, name, after]) => (name ?? after)!)
  for (const { name, body } of macros) {
    const written = writtenIn(body)
    if (written.length > 0) writers.push(name)
    for (const target of written) untrusted.add(target)
  }

  const start = code.search(/void main\((void)?\)\{/)
  const statements: { text: string; always: boolean }[] = []
  let depth = 0
  for (const { 1: text, 2: end, index } of code.matchAll(/([^;{}]*)([;{}])/g)) {
    if (depth > 0) statements.push({ text: text!, always: depth === 1 })
    else if (end === ';') for (const name of writtenIn(text!)) untrusted.add(name)
    if (depth > 0 || index === start) depth += end === '{' ? 1 : end === '}' ? -1 : 0
  }

  for (const name of untrusted) paths.delete(name)
  for (const { text, always } of statements) {
    const [, name, expression] = (always && !calls(text) && ASSIGNMENT.exec(text)) || []
    const path = name ? pathOf(expression!, paths) : null
    // A vertex may leave early, so the outputs must be right from their first write.
    const isChanged = name?.startsWith('gl_') && paths.has(name) && paths.get(name) !== path
    for (const written of writtenIn(text)) paths.set(written, null)
    if (name && !isChanged && !untrusted.has(name)) paths.set(name, path)
  }
  // Drawing only some instances renumbers them.
  const position = code.includes('gl_InstanceID') ? null : (paths.get('gl_Position') ?? null)
  return { position, builtInPointSize: paths.get('gl_PointSize') === 'z' }
}

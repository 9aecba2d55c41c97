import { BUILT_IN_STEPS, withBuiltInSteps } from './builtInSteps.ts'
import { Macros } from './Macros.ts'
import { preprocess } from './preprocess.ts'
import type { Defined } from './preprocess.ts'
import { isBalanced, statementsOf, tokensOf, withoutSpaces } from './statements.ts'
import type { Statement } from './statements.ts'
import { declaredBy, Writes } from './Writes.ts'

// Follows a vertex through a shader. A value is a path: the letters of the matrices applied to it, the last first.
// `p` is the geometry's position, and `x` any other point whose w is 1. Only an assignment of a product, outside any
// branch, gives a variable a path. Any other statement that may write the variable takes its path away.

const INPUTS = {
  position: 'p',
  projectionMatrix: 'P',
  viewMatrix: 'V',
  modelMatrix: 'M',
  modelViewMatrix: 'VM',
  instanceMatrix: 'I',
  size: 's',
  ...Object.fromEntries(Object.keys(BUILT_IN_STEPS).map((letter) => [`r3p_${letter}`, letter])),
}

const ATTRIBUTES: Readonly<Record<string, string>> = {
  position: 'vec3',
  instanceMatrix: 'mat4',
  skinIndex: 'vec4',
  skinWeight: 'vec4',
}

const ASSIGNMENT = /^(?:(?:\w+p |const )*(?:vec[34]|mat4) )?(\w+)=([^=]+)$/
/** A point keeps its path when it changes between three and four components, until it has been projected. */
const RESHAPED = /\bvec4\(<([A-OQ-Z]*[px])>,1(?:\.0*)?\)|\bvec3\(<([A-OQ-Z]*[px])>\)|<([A-OQ-Z]*[px])>\.xyz\b/
const ANY_POINT = /^(?:<([A-Z]+)>\*)?vec4\((.*),1(?:\.0*)?\)$/

type Paths = Map<string, string | null>

function pathOf(expression: string, paths: Paths): string | null {
  let text = expression
    .replaceAll(/\b(\w+)\.x,\1\.y,\1\.z\b/g, '$1.xyz')
    .replaceAll(/\.?\b[a-z_]\w*/gi, (name) => (paths.get(name) ? `<${paths.get(name)}>` : name))
  for (let before = ''; before !== text;) {
    before = text
    text = text
      .replace(RESHAPED, '<$1$2$3>')
      .replace(/>\*<(?!\w*>\.)/, '')
      .replace(/(^|\W)\((<\w+>)\)/, '$1$2')
  }
  const [, matrices = '', inside] = ANY_POINT.exec(text) ?? []
  if (inside && isBalanced(tokensOf(inside))) return `${matrices}x`
  return /^<(\w+)>$/.exec(text)?.[1] ?? null
}

/** Whether three feeds a name that is declared like this. */
function isFedByThree(name: string, declaration: readonly string[]): boolean {
  if (!Object.hasOwn(ATTRIBUTES, name)) return declaration.includes('uniform')
  return (declaration.includes('attribute') || declaration.includes('in')) && declaration.includes(ATTRIBUTES[name]!)
}

/** Takes away a name's path, and that of each of three's steps that needs the name. */
function forget(name: string, paths: Paths): void {
  paths.set(name, null)
  for (const [letter, { needs }] of Object.entries(BUILT_IN_STEPS))
    if (` ${needs} `.includes(` ${name} `)) paths.set(`r3p_${letter}`, null)
}

/** The paths that the variables have wherever `main` ends. */
function run(statements: readonly Statement[], macros: Macros): Paths {
  const writes = new Writes(statements, macros)
  const paths: Paths = new Map(Object.entries(INPUTS))
  /** A call may change these at any time. Inputs are safe from that, because no function can write them. */
  const volatile = new Set<string>()
  for (const { tokens, scope } of statements) {
    if (scope === 'helper') for (const name of writes.by(tokens)) volatile.add(name)
    if (scope === 'global') for (const name of declaredBy(tokens)) if (!isFedByThree(name, tokens)) forget(name, paths)
  }

  let mayHaveLeft = false
  for (const { tokens, scope, isTopLevel } of statements) {
    if (scope !== 'main') continue
    const written = new Set([...writes.by(tokens), ...macros.namesIn(declaredBy(tokens))])
    const isPlain = isTopLevel && written.size === 1 && !tokens.some((token) => macros.has(token))
    const [, name, expression] = (isPlain && ASSIGNMENT.exec(withoutSpaces(tokens.join(' ')))) || []
    const path = name ? pathOf(expression!, paths) : null
    // What left early has the output as it was then.
    const isLate = mayHaveLeft && name?.startsWith('gl_')
    for (const one of written) forget(one, paths)
    if (name && !isLate && !volatile.has(name)) paths.set(name, path)
    mayHaveLeft ||= tokens.includes('return')
  }
  return paths
}

export interface VertexTrace {
  /** Such as `PVMIp` for an instanced mesh. `null` when anything else may have a hand in it. */
  position: string | null
  /** `s` for a point's plain size, or `A` and the path of the point whose depth attenuates it. */
  pointSize: string | null
  /** Wherever the vertex is, `gl_Position` is its projection, with no bias and no other scale. */
  isProjected: boolean
}

const UNKNOWN: VertexTrace = { position: null, pointSize: null, isProjected: false }

/** Errs towards knowing nothing. The source must have no comments and no includes. */
export function tracePosition(source: string, defined: Defined): VertexTrace {
  const preprocessed = preprocess(source, defined)
  const macros = new Macros(preprocessed.macros)
  const statements = statementsOf(withBuiltInSteps(withoutSpaces(preprocessed.code), macros))
  if (!statements || preprocessed.splitsStatements) return UNKNOWN
  const tokens = statements.flatMap((statement) => statement.tokens)
  const names = macros.namesIn(tokens)
  const hasOneMain = tokens.filter((token) => token === 'main').length === 1 && !macros.has('main')
  if (!hasOneMain || !macros.areValues(names)) return UNKNOWN

  const paths = run(statements, macros)
  const path = paths.get('gl_Position') ?? ''
  // Drawing only some instances renumbers them.
  const isKnown = path.endsWith('p') && !names.has('gl_InstanceID')
  return {
    position: isKnown ? path : null,
    pointSize: paths.get('gl_PointSize') ?? null,
    isProjected: /^P[A-OQ-Z]*[px]$/.test(path),
  }
}

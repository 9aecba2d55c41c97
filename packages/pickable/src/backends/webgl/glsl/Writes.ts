import type { Macros } from './Macros.ts'
import { isName, nestingOf, outerTokensOf } from './statements.ts'
import type { Statement } from './statements.ts'

const ASSIGNS = /^([-+*/%&|^]|<<|>>)?=$/
const STEPS = /^(\+\+|--)$/
const BEFORE_A_VALUE = /^(else|do|return|case)$/

function openingOf(tokens: readonly string[], closing: number): number {
  let at = closing
  for (let depth = -1; depth < 0 && at > 0;) depth += nestingOf(tokens[--at]!)
  return at
}

/** The names in what ends before `end`, such as `a` in `a[b[0]].x`. Those in an index are only read. */
function targetsBefore(tokens: readonly string[], end: number): string[] {
  let at = end - 1
  const fields: string[] = []
  while (tokens[at] === ']' || (isName(tokens[at]) && tokens[at - 1] === '.')) {
    if (tokens[at] === ']') at = openingOf(tokens, at) - 1
    else fields.push(tokens[(at -= 2) + 2]!)
  }
  // The name before a bracket may be a macro.
  const start = tokens[at] === ')' ? openingOf(tokens, at) - 1 : at
  const roots = tokens.slice(Math.max(0, start), at + 1).filter(isName)
  return roots.length > 0 ? [...roots, ...fields] : []
}

/** The names that a statement declares: `a` and `b` in `vec3 a = c, b`. */
export function declaredBy(tokens: readonly string[]): string[] {
  const outer = outerTokensOf(tokens)
  return outer.filter((token, at) => {
    const before = outer[at - 1]
    if (!isName(token)) return false
    // After a struct's closing brace, its variables follow with no type.
    if (before === undefined) return outer.length === 1 || outer[1] === ','
    return before === ',' || before === ']' || (isName(before) && !BEFORE_A_VALUE.test(before))
  })
}

/** Tells which variables a statement of one shader may change. It errs towards too many. */
export class Writes {
  private readonly macros: Macros
  /** The functions that write to an argument. */
  private readonly writers = new Set(['modf'])

  /** Every macro that the statements use must be a value. */
  constructor(statements: readonly Statement[], macros: Macros) {
    this.macros = macros
    for (const { tokens, scope } of statements) {
      const hasOutput = tokens.some((token) => /^(out|inout|varying)$/.test(token))
      if (scope !== 'global' || !hasOutput) continue
      for (const name of macros.namesIn(tokens.filter((_, at) => tokens[at + 1] === '('))) this.writers.add(name)
    }
  }

  by(tokens: readonly string[]): Iterable<string> {
    const all = this.macros.namesIn(tokens)
    if ([...all].some((name) => this.writers.has(name))) return all
    const written: string[] = []
    for (const [at, token] of tokens.entries()) {
      const steps = STEPS.test(token)
      if (!steps && !ASSIGNS.test(token)) continue
      const targets = targetsBefore(tokens, at)
      if (steps && !/^[,)\]]?$/.test(tokens[at + 1] ?? '')) targets.push(...tokens.slice(at).filter(isName).slice(0, 1))
      if (targets.length === 0 || targets.some((name) => this.macros.has(name))) return all
      written.push(...targets)
    }
    return written
  }
}

import type { Preprocessed } from './preprocess.ts'
import { isBalanced, isName, tokensOf } from './statements.ts'

const NOT_IN_A_VALUE = /^([;{}#]|\+\+|--|([-+*/%&|^]|<<|>>)?=|if|else|for|while|do|switch|return|(in)?out|main)$/

/** Whether it can only stand for a value or a name: it writes nothing, declares nothing and opens no branch. */
function isValue(body: readonly string[]): boolean {
  const declares = body.some((token, at) => isName(token) && isName(body[at + 1]))
  return !declares && isBalanced(body) && !body.some((token) => NOT_IN_A_VALUE.test(token))
}

/** The macros that a shader may have. None is expanded, since it is not known which of them are compiled. */
export class Macros {
  private readonly bodies = new Map<string, string[][]>()

  constructor(macros: Preprocessed['macros']) {
    for (const { name, body } of macros) this.bodies.set(name, [...(this.bodies.get(name) ?? []), tokensOf(body)])
  }

  has(name: string): boolean {
    return this.bodies.has(name)
  }

  /** The names among the tokens, and all that their macros may bring in. */
  namesIn(tokens: readonly string[]): Set<string> {
    const names = new Set(tokens.filter(isName))
    // A set's iterator also visits what is added meanwhile.
    for (const name of names)
      for (const token of this.bodies.get(name)?.flat() ?? []) if (isName(token)) names.add(token)
    return names
  }

  /** Whether the statements that use these names are what they seem to be, apart from some of their values. */
  areValues(names: Iterable<string>): boolean {
    // three turns `varying` into `out`, which `Writes` knows.
    const isHarmless = (name: string, body: string[]): boolean =>
      isValue(body) || (name === 'varying' && body.join() === 'out')
    return [...names].every((name) => this.bodies.get(name)?.every((body) => isHarmless(name, body)) ?? true)
  }
}

/** The tokens between one `;`, `{` or `}` and the next. */
export interface Statement {
  tokens: string[]
  /** `global` includes the members of a uniform block. `helper` is any function but `main`. */
  scope: 'global' | 'struct' | 'helper' | 'main'
  /** It is directly in `main`, and in no block. */
  isTopLevel: boolean
}

const TOKEN = /\w+|\+\+|--|<<=|>>=|[-+*/%&|^=!<>]=|\S/g

export const tokensOf = (code: string): string[] => code.match(TOKEN) ?? []

export const isName = (token: string | undefined): token is string => token !== undefined && /^[a-z_]/i.test(token)

/** 1 for an opening bracket, -1 for a closing one. */
export const nestingOf = (token: string): number => ('(['.includes(token) ? 1 : ')]'.includes(token) ? -1 : 0)

export function withoutSpaces(code: string): string {
  return code
    .trim()
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/ (?=\W)|(\W) /g, '$1')
}

/** Whether each bracket is closed, and none before it is opened. */
export function isBalanced(tokens: readonly string[]): boolean {
  let depth = 0
  return tokens.every((token) => (depth += nestingOf(token)) >= 0) && depth === 0
}

/** The tokens that are in no brackets, with the outermost brackets themselves. */
export function outerTokensOf(tokens: readonly string[]): string[] {
  let depth = 0
  return tokens.filter((token) => {
    const before = depth
    depth += nestingOf(token)
    return before === 0 || depth === 0
  })
}

function scopeOpenedBy(header: readonly string[]): Statement['scope'] {
  if (header.includes('struct')) return 'struct'
  if (header.at(-1) !== ')') return 'global'
  return header.includes('main') ? 'main' : 'helper'
}

/** The code must have no directives. `null` when its braces do not match. */
export function statementsOf(code: string): Statement[] | null {
  const statements: Statement[] = []
  const scopes: Statement['scope'][] = ['global']
  let tokens: string[] = []
  let depth = 0
  for (const token of tokensOf(code)) {
    depth += nestingOf(token)
    if (depth > 0 || !';{}'.includes(token)) {
      tokens.push(token)
      continue
    }
    const scope = scopes.at(-1)
    if (!scope) return null
    statements.push({ tokens, scope, isTopLevel: scope === 'main' && scopes.at(-2) === 'global' })
    if (token === '{') scopes.push(scope === 'global' ? scopeOpenedBy(tokens) : scope)
    if (token === '}') scopes.pop()
    tokens = []
  }
  return scopes.length === 1 && tokens.length === 0 ? statements : null
}

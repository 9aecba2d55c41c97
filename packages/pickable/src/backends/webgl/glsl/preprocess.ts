/** Whether a name is defined; `undefined` when that is not known. */
export type Defined = (name: string) => boolean | undefined

/** Decides conditions made only of `defined`, `!`, `&&` and `||`, with no brackets round more than a name. */
function decide(condition: string, defined: Defined): boolean | undefined {
  const plain = condition.replaceAll(/\bdefined\s*(?:\(\s*(\w+)\s*\)|(\w+))/g, '@$1$2').replaceAll(/\s/g, '')
  if (plain.includes('(')) return undefined
  const combine = (parts: (boolean | undefined)[], wins: boolean): boolean | undefined =>
    parts.includes(wins) ? wins : parts.includes(undefined) ? undefined : !wins
  const single = (term: string): boolean | undefined => {
    const [, not, name] = /^(!?)@(\w+)$/.exec(term) ?? []
    const value = name === undefined ? undefined : defined(name)
    return value === undefined ? value : value !== (not === '!')
  }
  const alternatives = plain.split('||').map((all) => combine(all.split('&&').map(single), false))
  return combine(alternatives, true)
}

export interface Preprocessed {
  /** With no directives. A branch that may or may not be compiled is in braces, like one that may or may not run. */
  code: string
  macros: { name: string; body: string }[]
  /** Such a branch starts or ends inside a statement or a block, so the braces do not mean what they seem to. */
  splitsStatements: boolean
}

/** The source must have no comments and no includes. */
export function preprocess(source: string, defined: Defined): Preprocessed {
  const result: Preprocessed = { code: '', macros: [], splitsStatements: false }
  const starts: number[] = []
  const addBrace = (brace: '{' | '}'): void => {
    const { code } = result
    if (brace === '{') starts.push(code.length + 1)
    const isWhole = brace === '{' || hasMatchingBraces(code.slice(starts.pop()))
    result.splitsStatements ||= !isWhole || !';{}'.includes(code.trimEnd().slice(-1))
    result.code += brace
  }
  // For each open #if: whether this branch is compiled, and whether an earlier one was.
  const open: { now: boolean | undefined; before: boolean | undefined }[] = []
  const isSkipped = (): boolean => open.some(({ now }) => now === false)
  const known: Defined = (name) => (defined(name) === undefined || isSetIn(source, name) ? undefined : defined(name))
  for (const line of source.replaceAll(/\\\r?\n/g, '').split('\n')) {
    const [, directive = '', rest = ''] = /^\s*#\s*(\w+)(.*)/.exec(line) ?? []
    const opens = directive.startsWith('if')
    if (opens || /^(elif|else|endif)$/.test(directive)) {
      const last = opens ? { now: false, before: false } : open.pop()
      if (!last) continue
      if (last.now === undefined && !isSkipped()) addBrace('}')
      if (directive === 'endif') continue
      const before = last.before || last.now || (last.before === false ? last.now : undefined)
      const test = directive.endsWith('def') ? `${directive === 'ifndef' ? '!' : ''}defined ${rest}` : rest
      const own = directive === 'else' || decide(test, known)
      const now = before || own === false ? false : before === false ? own : undefined
      if (now === undefined && !isSkipped()) addBrace('{')
      open.push({ now, before: own === true ? true : before })
    } else if (isSkipped()) continue
    else if (directive === 'define') {
      const [, name = '', body = ''] = /(\w+)(.*)/.exec(rest) ?? []
      result.macros.push({ name, body })
    } else if (!directive) result.code += `${line}\n`
  }
  return result
}

function hasMatchingBraces(code: string): boolean {
  let depth = 0
  return (code.match(/[{}]/g) ?? []).every((brace) => (depth += brace === '{' ? 1 : -1) >= 0) && depth === 0
}

function isSetIn(source: string, name: string): boolean {
  return new RegExp(`#\\s*(define|undef)\\s+${name}\\b`).test(source)
}

const DIRECTIVE = /^[ \t]*#(?:\\\r?\n|.)*/gm
const DECLARATION = /^\s*((?:(?:high|medium|low)p\s+)?(\w+)(?:\s*\[[^\]]*\])?)\s+(\w[^]*)$/
const DECLARATOR = /^\s*(\w+)\s*(\[[^\]]*\])?\s*(?:=|$)/
const BUILT_IN_TYPE = /^(bool|u?int|float|[biu]?vec[234]|mat[234](x[234])?)$/

/** The same text with directives and all inside braces or round brackets blanked out. A block ends as a statement does. */
function outlineOf(source: string): string {
  let depth = 0
  return source
    .replaceAll(DIRECTIVE, (line) => ' '.repeat(line.length))
    .replaceAll(/[(){}]|[^(){}]+/g, (text) => {
      if (text === ')' || text === '}') depth--
      const shown = depth > 0 ? ' '.repeat(text.length) : text === '}' ? ';' : text
      if (text === '(' || text === '{') depth++
      return shown
    })
}

/**
 * Adds `r3p_saveGlobals()` and `r3p_restoreGlobals()` to a shader, so that its `main` can be run again from the same
 * start. The source must have no comments and no includes.
 */
export function withGlobalsSaved(source: string): string {
  const structs = Array.from(source.matchAll(/\bstruct\s+(\w+)/g), ([, name]) => name)
  const names: string[] = []
  let [result, copied] = ['', 0]
  for (const { 0: statement, index } of outlineOf(source).matchAll(/[^;]*;/g)) {
    const [, type, base = '', declarators = ''] = DECLARATION.exec(statement.slice(0, -1)) ?? []
    if (!BUILT_IN_TYPE.test(base) && !structs.includes(base)) continue
    for (const declarator of declarators.split(',')) {
      const [, name, size = ''] = DECLARATOR.exec(declarator) ?? []
      // An array with no stated size is a table of constants, as a rule.
      if (!name || /\[\s*\]/.test(type + size)) continue
      const at = names.push(name) - 1
      result += source.slice(copied, (copied = index + statement.length))
      // The declaration may be in a branch that is not compiled.
      result += `\n${type} r3p_saved${at}${size};\n#define r3p_HAS_SAVED${at}\n`
    }
  }
  const each = (copy: (name: string, saved: string) => string): string =>
    names.map((name, at) => `\n#ifdef r3p_HAS_SAVED${at}\n${copy(name, `r3p_saved${at}`)};\n#endif\n`).join('')
  return `${result}${source.slice(copied)}
void r3p_saveGlobals() {${each((name, saved) => `${saved} = ${name}`)}}
void r3p_restoreGlobals() {${each((name, saved) => `${name} = ${saved}`)}}`
}

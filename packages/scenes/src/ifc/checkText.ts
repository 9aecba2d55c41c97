const ESCAPES = /\\(\\|S\\.|P[A-I]\\|X\\[\dA-F]{2}|X[24]\\([\dA-F]{4})*\\X0\\)/gi
// In one pattern, so that nothing is found inside a string or a comment.
const TOKENS = /(?<string>'[^']*(?:''[^']*)*')|\/\*.*?\*\/|#(?<id>\d+)(?:\s*=\s*(?<type>\w*))?/gs

/**
 * web-ifc reads what it can of a damaged file and says nothing, so walls would just be missing. This throws if the
 * text is not a whole IFC file, and returns its smaller faults.
 */
export function checkText(text: string, isClass: (name: string) => boolean): string[] {
  if (text.trim() === '') throw new Error('It is empty.')
  if (text.startsWith('PK')) throw new Error('It is a zip archive. Unpack it, and open the .ifc file inside.')
  if (!/^\s*(\/\*.*?\*\/\s*)?ISO-10303-21\s*;/s.test(text))
    throw new Error('It is not an IFC file: it does not start with ISO-10303-21.')
  if (!text.includes('END-ISO-10303-21')) throw new Error('It is cut short: it does not end with END-ISO-10303-21.')
  if (!/FILE_SCHEMA\s*\(\s*\(\s*'IFC/i.test(text)) throw new Error('Its header names no version of IFC, such as IFC4.')

  const [defined, used, classes] = [new Set<string>(), new Set<string>(), new Set<string>()]
  const warnings = new Set<string>()
  let line = ''
  for (const { groups } of text.matchAll(TOKENS)) {
    const { string, id, type } = groups!
    if (id && type !== undefined) {
      line = id
      defined.add(id)
      if (type) classes.add(type)
    } else if (id) used.add(id)
    else if (string && line) {
      if (string.includes('\uFFFD')) warnings.add(`A text in #${line} has lost a letter that is not in UTF-8.`)
      if (string.replaceAll(ESCAPES, '').includes('\\')) warnings.add(`A text in #${line} has a bad \\ escape.`)
    }
  }
  for (const id of used) if (!defined.has(id)) throw new Error(`It is damaged: it refers to #${id}, which is missing.`)
  const unknown = [...classes].filter((name) => !isClass(name))
  return [...unknown.map((name) => `The unknown class ${name} is left out.`), ...warnings]
}

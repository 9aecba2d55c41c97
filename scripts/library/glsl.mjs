import * as ast from 'typescript/ast'

/**
 * Takes the layout out of a piece of a shader. A directive keeps its line, and so does what is spliced in at either end.
 * @param {string} glsl
 * @returns {string}
 */
export function squeezed(glsl) {
  const lines = glsl.split('\n')
  /** @type {(at: number) => boolean} */
  const ownsLine = (at) => /^\s*#|\/\/|\$\{\}\s*$|^\s*\$\{\}/.test(lines[at] ?? '')
  return lines
    .map((line, at) => {
      if (ownsLine(at)) return `\n${line.trim()}\n`
      return at === 0 || at === lines.length - 1 ? line || '\n' : `${line.trim()} `
    })
    .join('')
    .replaceAll(/^(?!#).*/gm, (code) =>
      code
        .replaceAll(/(?<![\w.])0(\.\d*[1-9])|(\d\.)0\b/g, '$1$2')
        // Not between two operators, which could become another, nor around what is spliced in.
        .replaceAll(
          /(?<=[(){},;?:])(?<!\$\{\}) +| +(?=[(){},;?:])|(?<=[\w.\]]) +(?=[^\w.$ ])|(?<=[^\w.} ]) +(?=[\w.])/g,
          '',
        ),
    )
    .replaceAll(/ *\n\s*/g, '\n')
}

/**
 * @param {ast.Node} node
 * @returns {import('./edits.mjs').Edit[]} for a template that is marked as GLSL, its text without the layout
 */
export function compactGlsl(node) {
  if (!ast.isTemplateExpression(node) && !ast.isNoSubstitutionTemplateLiteral(node)) return []
  if (!node.getFullText().trimStart().startsWith('/* glsl */')) return []
  const parts = ast.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    : [node]
  const texts = squeezed(parts.map(({ text }) => text).join('${}')).split('${}')
  return parts.map((part, at) => {
    const text = (texts[at] ?? '').replaceAll(/[\\`]/g, '\\$&')
    return { node: part, text: `${at === 0 ? '`' : '}'}${text}${at === parts.length - 1 ? '`' : '${'}` }
  })
}

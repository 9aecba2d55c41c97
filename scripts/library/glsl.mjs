import * as ast from 'typescript/ast'
import { nodesOf } from './edits.mjs'
import { SHORT_NAMES } from './short-names.mjs'

/** Files of whole shaders. Other GLSL joins an app's own, whose macros may have short names. */
const WHOLE_SHADERS = ['backends/webgl/outline/shaders.ts']
const DECLARED = /(?:\b(?:void|bool|u?int|float|[biu]?vec\d|mat\d) |, (?=\w+ = ))(\w+)(\(?)/g
const WORD = /(?<![\w.]|\$\{\})[a-z_]\w*\b(?!\$)/gi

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
 * @param {string} glsl all of a file's
 * @param {string} strings what else of the file may be spliced in, or name a uniform
 * @returns {Map<string, string>} a short name for each variable and function that is not seen from outside
 */
export function shortLocals(glsl, strings) {
  const outside = `main ${strings} ${glsl.match(/^\s*(#|(uniform|layout|flat|in|out|varying|attribute)\b).*/gm)}`
  const kept = new Set(outside.match(/\w+/g))
  const words = glsl.match(/\w+/g) ?? ['']
  const free = SHORT_NAMES.filter((name) => !words.includes(name) && !kept.has(name))
  // A variable may have the name of one of GLSL's own functions.
  const declared = [...glsl.matchAll(DECLARED)].filter(([, name, call]) => call || !glsl.includes(`${name}(`))
  /** @type {(name: string) => number} */
  const uses = (name) => words.filter((word) => word === name).length
  const locals = [...new Set(declared.map(([, name = '']) => name))].filter((name) => !kept.has(name))
  return new Map(locals.toSorted((a, b) => uses(b) - uses(a)).map((name, at) => [name, free[at] ?? name]))
}

/**
 * @param {ast.Node} node
 * @returns {(ast.Node & { text: string })[][]} the pieces of text in it, if it is a template that is marked as GLSL
 */
function glslTemplate(node) {
  if (!ast.isTemplateExpression(node) && !ast.isNoSubstitutionTemplateLiteral(node)) return []
  if (!node.getFullText().trimStart().startsWith('/* glsl */')) return []
  return [ast.isTemplateExpression(node) ? [node.head, ...node.templateSpans.map(({ literal }) => literal)] : [node]]
}

/**
 * @param {ast.SourceFile} file
 * @returns {import('./edits.mjs').Edit[]}
 */
export function compactGlsl(file) {
  const nodes = nodesOf(file)
  const templates = nodes
    .flatMap(glslTemplate)
    .map((parts) => ({ parts, glsl: parts.map(({ text }) => text).join('${}') }))
  const strings = nodes.flatMap((node) => (ast.isStringLiteral(node) ? node.text : [])).join(' ')
  const isWhole = WHOLE_SHADERS.some((name) => file.fileName.endsWith(name))
  const locals = shortLocals(isWhole ? templates.map(({ glsl }) => glsl).join('\n') : '', strings)
  return templates.flatMap(({ parts, glsl }) => {
    const texts = squeezed(glsl.replaceAll(WORD, (word) => locals.get(word) ?? word)).split('${}')
    return parts.map((node, at) => {
      const text = (texts[at] ?? '').replaceAll(/[\\`]/g, '\\$&')
      return { node, text: `${at === 0 ? '`' : '}'}${text}${at === parts.length - 1 ? '`' : '${'}` }
    })
  })
}

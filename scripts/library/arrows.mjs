import * as ast from 'typescript/ast'
import { nodesOf } from './edits.mjs'

/**
 * Writes a file's functions as arrows, which minifiers may not do, since an arrow cannot be constructed or hoisted.
 * @param {ast.SourceFile} file
 * @returns {import('./edits.mjs').Edit[]}
 */
export function arrowFunctions(file) {
  const functions = file.statements.filter(ast.isFunctionDeclaration)
  return functions.flatMap((node) => {
    const { name, body, type } = node
    const isOverloaded = functions.some((other) => other !== node && other.name?.text === name?.text)
    const needsKeyword =
      node.asteriskToken ||
      type?.getText().startsWith('asserts') ||
      (node.typeParameters && file.fileName.endsWith('x')) ||
      nodesOf(node).some(({ kind }) => kind === ast.SyntaxKind.ThisKeyword)
    if (!name || !body || isOverloaded || needsKeyword) return []
    const start = node.getStart()
    const head = file.text.slice(start, name.end).replace(/(async )?function (\w+)/, 'const $2 = $1')
    return [
      { node: name, range: [start, name.end], text: head },
      { node: body, range: [body.pos, body.pos], text: ' =>' },
    ]
  })
}

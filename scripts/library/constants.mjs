import * as ast from 'typescript/ast'
import { nodesOf } from './edits.mjs'

/**
 * Writes the numbered constants of WebGL and three as their numbers. The first are fixed by a standard, and three
 * writes its own into saved scenes, so they do not change either.
 * @param {import('typescript/sync').Checker} checker
 * @param {ast.SourceFile} file
 * @returns {import('./edits.mjs').Edit[]}
 */
export function inlinedConstants(checker, file) {
  const fromThree = file.statements
    .filter((node) => ast.isImportDeclaration(node) && node.moduleSpecifier.getText() === "'three'")
    .flatMap((node) => nodesOf(node).filter(ast.isImportSpecifier))
    .map(({ name }) => name.text)

  /** @type {(node: ast.Node) => boolean | undefined} */
  const mayBeConstant = (node) => {
    if (ast.isPropertyAccessExpression(node) && /^[A-Z\d_]+$/.test(node.name.text))
      return checker.getSymbolAtLocation(node.name)?.declarations.some(({ path }) => path.endsWith('lib.dom.d.ts'))
    const { parent } = node
    if (!ast.isIdentifier(node) || !fromThree.includes(node.text) || ast.isTypeNode(parent)) return false
    return !('name' in parent && parent.name === node)
  }

  return nodesOf(file)
    .slice(1)
    .flatMap((node) => {
      const type = mayBeConstant(node) && checker.getTypeAtLocation(node)
      return type && type.isNumberLiteralType() ? { node, text: `(${type.value} as const)` } : []
    })
}

import * as ast from 'typescript/ast'

/**
 * @typedef {import('typescript/ast').Node} Node
 * @typedef {import('typescript/ast').Identifier} Identifier
 * @typedef {import('typescript/sync').Checker} Checker
 * @typedef {import('typescript/sync').Type} Type
 * @typedef {import('typescript/sync').NodeHandle} Declaration
 */

/**
 * @param {Node} node
 * @param {ast.SyntaxKind} kind
 * @returns {Node | undefined}
 */
export function modifierOf(node, kind) {
  return node.getModifiers()?.find((modifier) => modifier.kind === kind)
}

/**
 * @param {Node} node
 * @returns {Identifier | undefined} the name of the member that this node declares, gives a value or reads
 */
export function memberNameIn(node) {
  const name = writtenName(node)
  return name && ast.isIdentifier(name) ? name : undefined
}

/**
 * @param {Node} node
 * @returns {Node | undefined}
 */
function writtenName(node) {
  if (ast.isQualifiedName(node)) return node.right
  if (ast.isBindingElement(node)) {
    return ast.isObjectBindingPattern(node.parent) && !node.dotDotDotToken
      ? (node.propertyName ?? node.name)
      : undefined
  }
  const hasName = ast.isPropertyAccessExpression(node) || ast.isJsxAttribute(node) || declaresMember(node)
  return hasName && 'name' in node ? /** @type {Node | undefined} */ (node.name) : undefined
}

/**
 * @param {Node} node
 * @returns {string | undefined} the name in `object['name']` or `Type['name']`, which reach private members too
 */
export function nameInBrackets(node) {
  if (!ast.isStringLiteralLikeNode(node)) return undefined
  return ast.isElementAccessExpression(node.parent) || ast.isIndexedAccessTypeNode(node.parent.parent)
    ? node.text
    : undefined
}

/**
 * @param {Node} node
 * @returns {boolean} whether it is a member of a class, a type or an object literal
 */
export function declaresMember(node) {
  return ast.isClassElement(node) || ast.isTypeElement(node) || ast.isObjectLiteralElementLike(node)
}

/**
 * @param {Checker} checker
 * @param {Type | undefined} type
 * @param {string} name
 * @returns {Declaration[]}
 */
function declarationsIn(checker, type, name) {
  if (!type) return []
  const choices = type.isUnionType() ? type.getTypes() : [type]
  return choices.flatMap(
    (choice) => checker.getPropertyOfType(checker.getApparentType(choice), name)?.declarations ?? [],
  )
}

/**
 * @param {Checker} checker
 * @param {Identifier} name
 * @returns {Declaration[]} what a read refers to, what a literal's member fills in, or what a declaration inherits
 */
export function declarationsBehind(checker, name) {
  const owner = name.parent.parent
  if (ast.isObjectBindingPattern(owner) && ast.isBindingElement(name.parent)) {
    return declarationsIn(checker, checker.getTypeAtLocation(owner), name.text)
  }
  if (!declaresMember(name.parent)) return [...(checker.getSymbolAtLocation(name)?.declarations ?? [])]
  if (ast.isObjectLiteralExpression(owner)) return declarationsIn(checker, checker.getContextualType(owner), name.text)
  const clauses = ast.isClassLikeDeclaration(owner) || ast.isInterfaceDeclaration(owner) ? owner.heritageClauses : []
  const inherited = [...(clauses ?? [])].flatMap((clause) => [...clause.types])
  return inherited.flatMap((type) => declarationsIn(checker, checker.getTypeAtLocation(type), name.text))
}

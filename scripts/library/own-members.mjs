import * as ast from 'typescript/ast'
import { nodesOf } from './edits.mjs'
import { declarationsBehind, declaresMember, memberNameIn, modifierOf, nameInBrackets } from './members.mjs'

/**
 * @typedef {object} OwnMember A member that only its class has, or all the other members of one name, which may stand for each other.
 * @property {ast.Identifier[]} mentions
 * @property {Set<ast.Node>} owners the classes and types that declare it; a subclass counts as its base
 */

/**
 * Finds the members that nothing outside the library can know by name. Any doubt about one mention rules a name out.
 * @param {import('typescript/sync').Project} project
 * @param {ast.SourceFile[]} files
 * @param {string} apiReport
 * @param {Set<string>} kept
 * @returns {{ members: OwnMember[], taken: Set<string> }} these, and the names that none of them may be given
 */
export function ownMembers({ checker }, files, apiReport, kept) {
  const paths = new Set(files.map(({ path }) => path))
  /** @type {(handle: import('typescript/sync').NodeHandle) => ast.Node | 'foreign'} */
  const resolve = (handle) => (paths.has(handle.path) && handle.resolve()) || 'foreign'
  const nodes = files.flatMap(nodesOf)
  const names = nodes.flatMap((node) => memberNameIn(node) ?? [])
  const inBrackets = new Set(nodes.map(nameInBrackets))
  const behind = new Map(names.map((name) => [name.parent, declarationsBehind(checker, name).map(resolve)]))

  // A type that none of our literals or classes fills in describes another package's object.
  const filled = new Set(
    [...behind]
      .filter(([node]) => isInLiteral(node) || ast.isClassLikeDeclaration(node.parent))
      .flatMap(([, declarations]) => declarations.map((node) => node !== 'foreign' && node.parent)),
  )

  /**
   * @param {ast.Node} node
   * @returns {(ast.Node | 'foreign' | 'unknown')[]} the members of classes and types that it is, or stands for
   */
  function declarationsOf(node) {
    const others = (behind.get(node) ?? []).filter((other) => other !== node)
    if (declaresMember(node) && !isInLiteral(node)) return [node, ...others]
    const found = others.flatMap((other) => {
      if (other === 'foreign' || !isInLiteral(other)) return other
      return isInLiteral(node) ? 'unknown' : declarationsOf(other)
    })
    return found.length > 0 ? found : ['unknown']
  }

  /**
   * @param {ast.Node | 'foreign' | 'unknown'} member
   * @returns {ast.Node | undefined} its type or the base of its class, unless others can see into that
   */
  function ownerOf(member) {
    if (typeof member === 'string' || !declaresMember(member)) return undefined
    const owner = member.parent
    return ast.isClassLikeDeclaration(owner) ? baseOf(owner) : filled.has(owner) ? owner : undefined
  }

  /**
   * @param {ast.Node | 'foreign' | undefined} node
   * @returns {ast.Node | undefined}
   */
  function baseOf(node) {
    if (!node || node === 'foreign' || !ast.isClassLikeDeclaration(node)) return undefined
    // An app may extend a public class with members of any name.
    if (node.name && new RegExp(`class ${node.name.text}\\b`).test(apiReport)) return undefined
    const base = node.heritageClauses?.find(({ token }) => token === ast.SyntaxKind.ExtendsKeyword)?.types[0]
    return base ? baseOf(checker.getTypeAtLocation(base).getSymbol()?.declarations.map(resolve)[0]) : node
  }

  // A class's member that no mention links with another is known only through that class, whatever its name.
  const shared = new Set(
    names.flatMap(({ parent }) => {
      const all = declarationsOf(parent)
      const [first] = all
      return all.length === 1 && typeof first === 'object' && ast.isClassElement(first) ? [] : all
    }),
  )
  const inStrings = new Set(nodes.flatMap((node) => (ast.isStringLiteralLikeNode(node) ? node.text : [])))

  /** @type {Map<ast.Node | string, OwnMember>} */
  const members = new Map()
  /** @type {Set<ast.Node | string>} */
  const ruledOut = new Set([...kept, ...inStrings])
  for (const name of names) {
    const declarations = declarationsOf(name.parent)
    const [first] = declarations
    const isAlone = typeof first === 'object' && (isPrivate(first) || (!shared.has(first) && !inStrings.has(name.text)))
    const key = isAlone && !inBrackets.has(name.text) ? first : name.text
    const member = members.get(key) ?? { mentions: [], owners: new Set() }
    members.set(key, member)
    member.mentions.push(name)
    for (const owner of declarations.map(ownerOf)) {
      if (owner) member.owners.add(owner)
      else ruledOut.add(key)
    }
  }
  return {
    members: [...members].flatMap(([key, member]) => (ruledOut.has(key) ? [] : member)),
    taken: new Set(names.map(({ text }) => text)),
  }
}

/**
 * @param {ast.Node} node
 * @returns {boolean}
 */
function isInLiteral(node) {
  return ast.isObjectLiteralExpression(node.parent)
}

/**
 * @param {ast.Node | string} member
 * @returns {boolean}
 */
function isPrivate(member) {
  return typeof member !== 'string' && modifierOf(member, ast.SyntaxKind.PrivateKeyword) !== undefined
}

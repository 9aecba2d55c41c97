import * as ast from 'typescript/ast'

/** In the order in which minifiers hand them out, which compresses best. */
const LETTERS = 'etnriaoscludfpmhgvybxSCwTEDOkAjMNPFILRBzVHUWGKqJYXZQ'.split('')
const PAIRS = LETTERS.flatMap((second) => LETTERS.map((first) => first + second))
export const SHORT_NAMES = [...LETTERS, ...PAIRS].filter((name) => !['do', 'if', 'in'].includes(name))

/**
 * Every class draws on the same few names. Plain objects are spread into each other, so their members share none.
 * @param {import('./own-members.mjs').OwnMember[]} members
 * @param {Set<string>} taken
 * @returns {import('./edits.mjs').Edit[]}
 */
export function shortNames(members, taken) {
  /** @type {Map<string, Set<ast.Node>>} */
  const holders = new Map(SHORT_NAMES.filter((name) => !taken.has(name)).map((name) => [name, new Set()]))
  /** @type {(member: import('./own-members.mjs').OwnMember) => number} */
  const isOfPlainObjects = ({ owners }) => Number(![...owners].every(ast.isClassLikeDeclaration))
  const inOrder = members.toSorted(
    (a, b) => isOfPlainObjects(a) - isOfPlainObjects(b) || b.mentions.length - a.mentions.length,
  )

  return inOrder.flatMap((member) => {
    const owners = [...member.owners]
    const free = [...holders].find(([, held]) =>
      isOfPlainObjects(member) ? held.size === 0 : !owners.some((owner) => held.has(owner)),
    )
    if (!free) return []
    const [short, held] = free
    for (const owner of owners) held.add(owner)
    return member.mentions.map((node) => ({ node, text: isAlsoVariable(node) ? `${short}: ${node.text}` : short }))
  })
}

/**
 * @param {ast.Identifier} name
 * @returns {boolean} whether it is written as in `{ name }`
 */
function isAlsoVariable({ parent }) {
  return ast.isShorthandPropertyAssignment(parent) || (ast.isBindingElement(parent) && !parent.propertyName)
}

/**
 * @typedef {import('typescript/ast').Node} Node
 * @typedef {{ node: Node, text: string }} Edit what to write in place of a node
 */

/**
 * @param {Node} root
 * @returns {Node[]} the node and all that is in it, in the order written
 */
export function nodesOf(root) {
  /** @type {Node[]} */
  const nodes = []
  /** @param {Node} node */
  const visit = (node) => {
    nodes.push(node)
    node.forEachChild(visit)
  }
  visit(root)
  return nodes
}

/**
 * @param {import('typescript/ast').SourceFile} file
 * @param {Edit[]} edits of any files; none may be inside another
 * @returns {string}
 */
export function edited(file, edits) {
  return edits
    .filter(({ node }) => node.getSourceFile() === file)
    .toSorted((a, b) => b.node.end - a.node.end)
    .reduce((source, { node, text }) => source.slice(0, node.getStart()) + text + source.slice(node.end), file.text)
}

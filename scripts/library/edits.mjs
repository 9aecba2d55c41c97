/**
 * @typedef {import('typescript/ast').Node} Node
 * @typedef {{ node: Node, text: string, range?: [number, number] }} Edit what to write in place of a node, or of a range of its file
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
    .map(({ node, text, range: [start, end] = [node.getStart(), node.end] }) => ({ start, end, text }))
    .toSorted((a, b) => b.start - a.start)
    .reduce((source, { start, end, text }) => source.slice(0, start) + text + source.slice(end), file.text)
}

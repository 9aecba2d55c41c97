import type { ModelNode } from './ModelNode.ts'

/**
 * Hides the nodes that the file hides, which three's loader does not do. Returns the function that undoes it, so that a
 * cached glTF is left as it was.
 */
export function hideNodes(nodes: readonly ModelNode[]): () => void {
  const hidden = nodes.filter(({ visible, object }) => !visible && object.visible)
  for (const { object } of hidden) object.visible = false
  return () => {
    for (const node of hidden) {
      // One that the app has shown stays shown when a Suspense brings the model back.
      node.visible = node.object.visible
      node.object.visible = true
    }
  }
}

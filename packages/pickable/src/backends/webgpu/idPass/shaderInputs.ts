import type { Material } from 'three'
import type { Node } from 'three/webgpu'

type Loose = Node & Record<string, unknown>

/** Reads one thing that a vertex shader depends on. It is given how often compute shaders have run. */
export type ShaderInput = (computeRuns: number) => unknown

/** The nodes in an object, and in the plain holders of nodes that it has. */
function nodesIn(holder: object, depth: number): unknown[] {
  return Object.values(holder).flatMap((value) =>
    value?.isNode || depth === 0 || !value ? [value] : nodesIn(value, depth - 1),
  )
}

/** What can change where a shader with these nodes puts its vertices, apart from the object, the camera and `ours`. */
export function inputsAmong(built: Iterable<Node>, ours: object, material: Material): ShaderInput[] {
  const nodes = [...built] as Loose[]
  // These are set for each draw, from what other nodes stand for.
  const skipped = new Set([
    ...nodesIn(ours, 2),
    ...nodes.flatMap(({ uniformNode, node, property }) => [uniformNode, property && node]),
  ])
  return nodes.flatMap((node): ShaderInput[] => {
    const { getValueFromReference, object, isUniformNode, updateType, name } = node
    if (typeof getValueFromReference === 'function')
      return object || node.isMaterialReferenceNode ? [() => getValueFromReference.call(node, object ?? material)] : []
    if (
      !isUniformNode ||
      skipped.has(node) ||
      skipped.has(node.referenceNode ?? node) ||
      String(name).startsWith('camera')
    )
      return []
    if (node.isStorageBufferNode) return [(computeRuns) => computeRuns]
    if (node.isTextureNode || updateType === 'none') return [() => node.value]
    // Such as `time`.
    return updateType === 'object' || node.isBufferNode ? [] : [() => NaN]
  })
}

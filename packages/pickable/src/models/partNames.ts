import type { Object3D } from 'three'
import type { ModelNode, ModelPartInfo } from './ModelNode.ts'

export type GetPartId = (object: Object3D, part: ModelPartInfo) => string | number | null | undefined

/** A part stands for all that is merged into it, so a node that the pointer must treat otherwise cannot be merged. */
const isLikeParent = ({ selectable, hoverable, parent }: ModelNode): boolean =>
  selectable === (parent?.selectable ?? true) && hoverable === (parent?.hoverable ?? true)

/** A slash would read as a scope. */
const withoutSlash = (name: string): string => name.replaceAll('/', '_')

function chosenId(node: ModelNode, getId: GetPartId | undefined): string | null | undefined {
  const id = getId?.(node.object, node.info)
  if (id === null) return isLikeParent(node) ? null : undefined
  if (id === undefined || typeof id === 'string' || typeof id === 'number') return String(id ?? '') || undefined
  throw new TypeError(
    `getId gave the ${typeof id} ${String(id)} for "${node.info.name || node.fallbackName}". Return a string or a ` +
      'number, undefined for the usual name, or null to merge it into the part round it.',
  )
}

/** A unique name for each node that is a part. */
export function partNames(nodes: readonly ModelNode[], getId: GetPartId | undefined): Map<ModelNode, string> {
  const chosen: [ModelNode, string][] = []
  const named: [ModelNode, string][] = []
  const nameless: [ModelNode, string][] = []
  // The order of the file holds, however the app has since arranged the objects.
  for (const node of [...nodes].sort((a, b) => (a.info.nodeIndex ?? 0) - (b.info.nodeIndex ?? 0))) {
    const id = chosenId(node, getId)
    if (id === null) continue
    if (id !== undefined) chosen.push([node, id])
    else if (node.info.name) named.push([node, withoutSlash(node.info.name)])
    else nameless.push([node, withoutSlash(node.fallbackName)])
  }

  const names = new Map<ModelNode, string>()
  const lastNumbers = new Map<string, number>()
  const repeats: [ModelNode, string][] = []
  for (const [node, name] of [...chosen, ...named, ...nameless]) {
    if (lastNumbers.has(name)) repeats.push([node, name])
    else {
      lastNumbers.set(name, 1)
      names.set(node, name)
    }
  }
  // Only now, so that a number never takes the name of a later node.
  for (const [node, name] of repeats) {
    let number = lastNumbers.get(name)! + 1
    while (lastNumbers.has(`${name} (${number})`)) number++
    lastNumbers.set(name, number)
    names.set(node, `${name} (${number})`)
  }
  return names
}

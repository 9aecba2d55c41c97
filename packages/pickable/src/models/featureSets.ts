import type { FeatureIdSet } from './gltf.ts'
import type { ModelNode } from './ModelNode.ts'

/** One of a file's sets of feature ids, by its place in the list or by its label. */
export type FeatureSetChoice = number | string

export function chosenSet(sets: readonly FeatureIdSet[], choice: FeatureSetChoice = 0): FeatureIdSet | undefined {
  return typeof choice === 'number' ? sets[choice] : sets.find(({ label }) => label === choice)
}

/** Instances come before a mesh's features: one feature of an instanced mesh would be selected in every instance. */
export const hasInstances = ({ primitives }: ModelNode): boolean =>
  primitives.some(({ drawable }) => drawable.isInstancedMesh || drawable.isBatchedMesh)

/** Throws for a choice that no part has. The default is no fault, even in a model without features. */
export function checkFeatureSet(id: string, nodes: readonly ModelNode[], choice: FeatureSetChoice = 0): void {
  if (choice === 0) return
  const lists = nodes.flatMap((node) =>
    hasInstances(node) ? [node.instanceSets] : node.primitives.map(({ featureSets }) => featureSets),
  )
  if (lists.some((sets) => chosenSet(sets, choice))) return
  const choices = new Set([
    ...lists.flatMap((sets) => [...sets.keys()]),
    ...lists.flat().flatMap(({ label }) => (label === undefined ? [] : `"${label}"`)),
  ])
  const given = typeof choice === 'string' ? `"${choice}"` : String(choice)
  const offer = choices.size > 0 ? `Choose one of these: ${[...choices].join(', ')}.` : 'It has no feature ids.'
  throw new RangeError(`PickableModel "${id}" has no featureSet ${given}. ${offer}`)
}

import { Matrix4 } from 'three'
import { listOf } from '../messages.ts'

const DEFAULTS = { translation: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1], matrix: new Matrix4().elements }

/** Finds the nodes whose transforms are not numbers, which the loader takes as they are, and makes them drawable. */
export function mendTransforms({ nodes }: { nodes?: Record<string, unknown>[] | null }): string[] {
  return Object.entries(DEFAULTS).flatMap(([property, defaults]) => {
    const names = (nodes ?? []).flatMap((node, index) => {
      const given = node[property]
      if (given === undefined) return []
      const parts: unknown[] = Array.isArray(given) ? given : []
      if (parts.length === defaults.length && parts.every(Number.isFinite)) return []
      // A number in quotes keeps its value, so that a stored document looks as it did.
      node[property] = defaults.map((fallback, at) =>
        Number.isFinite(Number(parts[at])) ? Number(parts[at]) : fallback,
      )
      return node.name ? `"${node.name}"` : `node ${index}`
    })
    return names.length > 0
      ? `It is damaged: the ${property} of ${listOf(names)} is not ${defaults.length} numbers.`
      : []
  })
}

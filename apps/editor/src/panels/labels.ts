import { useMemo } from 'react'
import type { PickableInfo } from 'react-three-pickable'
import { useEditorState } from '../state/context.ts'
import { splitId, type Model, type Thing } from '../things/Thing.ts'

/** Numbers the labels that repeat, in their order, with no number that another label has of its own. */
function numbered(labels: readonly (readonly [key: string, label: string])[]): Map<string, string> {
  const counts = new Map<string, number>()
  for (const [, label] of labels) counts.set(label, (counts.get(label) ?? 0) + 1)
  const lastNumbers = new Map<string, number>()
  return new Map(
    labels.map(([key, label]) => {
      if (counts.get(label) === 1) return [key, label]
      let number = (lastNumbers.get(label) ?? 0) + 1
      while (counts.has(`${label} (${number})`)) number++
      lastNumbers.set(label, number)
      return [key, `${label} (${number})`]
    }),
  )
}

/** What a model's clips are called in a list. */
export function clipLabelsOf({ clips }: Model): string[] {
  return [...numbered(clips.map(({ name }, at) => [String(at), name.trim() || `Clip ${at + 1}`])).values()]
}

function labelsOf(things: readonly Thing[]): Map<string, string> {
  const lists = things.map((thing) =>
    thing.kind === 'model' ? Array.from(thing.parts, ([key, { label }]) => [`${thing.id}/${key}`, label] as const) : [],
  )
  return new Map([things.map(({ id, name }) => [id, name] as const), ...lists].flatMap((list) => [...numbered(list)]))
}

/** Names a thing or a part, so that it can be told from its namesakes. A joint has its name in the URDF. */
export function useLabelOf(): (info: Pick<PickableInfo, 'id' | 'data'>) => string {
  const things = useEditorState((state) => state.doc.things)
  return useMemo(() => {
    const labels = labelsOf(things)
    return ({ id, data }) => labels.get(id) ?? (data as { name?: string } | undefined)?.name ?? splitId(id)[1] ?? id
  }, [things])
}

import type { Thing } from '../things/Thing.ts'
import type { EditorState } from './EditorState.ts'

/** The thing of this kind that was last selected or edited, else the newest. */
export function lastTouched<Kind extends Thing['kind']>(
  { doc, touched }: EditorState,
  kind: Kind,
): Extract<Thing, { kind: Kind }> | undefined {
  return doc.things
    .filter((thing): thing is Extract<Thing, { kind: Kind }> => thing.kind === kind)
    .toSorted((a, b) => touched.indexOf(a.id) - touched.indexOf(b.id))
    .at(-1)
}

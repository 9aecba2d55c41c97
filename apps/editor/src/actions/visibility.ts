import type { PickableInfo } from 'react-three-pickable'
import type { Editor } from '../state/Editor.ts'

/** What an isolation does to the rows of the tree. */
export interface Isolation {
  /** The outermost of those that it hides whole. */
  outside: ReadonlySet<string>
  /** Those round an isolated part. What they draw themselves is hidden, but not all that is in them. */
  around: ReadonlySet<string>
}

/** `pickables` lists each parent before its children. */
export function isolationOf(pickables: readonly PickableInfo[], isolated: readonly string[]): Isolation {
  const [outside, around] = [new Set<string>(), new Set<string>()]
  if (isolated.length === 0) return { outside, around }
  const inside = new Set(isolated)
  for (const { id, parentId } of pickables) if (parentId && inside.has(parentId)) inside.add(id)
  for (const { id, parentId } of pickables.toReversed()) {
    if (parentId && !inside.has(parentId) && (inside.has(id) || around.has(id))) around.add(parentId)
  }
  for (const { id, parentId } of pickables) {
    if (!inside.has(id) && !around.has(id) && (!parentId || around.has(parentId))) outside.add(id)
  }
  return { outside, around }
}

/** Shows a part, whether its own eye hides it or an isolation does. It then joins the isolation. */
export function reveal(editor: Editor, id: string, { outside, around }: Isolation): void {
  const { doc } = editor
  const hidden = new Set(doc.hidden)
  const wasHidden = hidden.delete(id)
  const joins = outside.has(id) || (around.has(id) && !wasHidden)
  editor.commit('show', { ...doc, hidden, isolated: joins ? [...doc.isolated, id] : doc.isolated })
}

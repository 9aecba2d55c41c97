import { useMemo, type ReactElement } from 'react'
import { Appearance, useSelection } from 'react-three-pickable'
import { entriesOf } from '../actions/objects.ts'
import type { Doc } from '../document/Doc.ts'
import { splitId } from '../things/Thing.ts'

/** Makes ghosts of all things. A selected part is denser, but not solid, or a housing would hide its contents again. */
export function XRay({ doc: { things } }: { doc: Doc }): ReactElement {
  const selection = useSelection()
  const all = useMemo(() => entriesOf(things.map(({ id }) => id)), [things])
  const parts = useMemo(() => selection.filter(({ id }) => splitId(id)[1] !== null), [selection])
  return (
    <>
      <Appearance of={all} opacity={0.3} />
      <Appearance of={parts} opacity={0.6} />
    </>
  )
}

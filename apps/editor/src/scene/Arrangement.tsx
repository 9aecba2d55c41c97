import { useThree } from '@react-three/fiber'
import { useLayoutEffect, type ReactElement } from 'react'
import { Appearance } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { entriesOf } from '../actions/objects.ts'
import { restOf, type Doc } from '../document/Doc.ts'

/** Applies the document's placements and visibility to the mounted parts. */
export function Arrangement({ doc }: { doc: Doc }): ReactElement {
  const { picking, things, placements, hidden, isolated } = doc
  const invalidate = useThree((state) => state.invalidate)
  useLayoutEffect(() => invalidate())

  useLayoutEffect(() => {
    applyTransforms(
      picking,
      Array.from(placements, ([id, placement]) => ({ id, ...placement })),
    )
    return () =>
      applyTransforms(
        picking,
        Array.from(placements.keys(), (id) => ({ id, ...restOf({ things }, id) })),
      )
  }, [picking, things, placements])

  return (
    <>
      {isolated.length > 0 && (
        <Appearance of={entriesOf(things.map(({ id }) => id))} except={entriesOf(isolated)} hidden />
      )}
      {hidden.size > 0 && <Appearance of={entriesOf(hidden)} hidden />}
    </>
  )
}

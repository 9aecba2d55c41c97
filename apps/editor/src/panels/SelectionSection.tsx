import type { ReactElement } from 'react'
import { useSelection, type PickableTransform } from 'react-three-pickable'
import { Inspector } from 'react-three-pickable/ui'
import { bondOf, recordMove } from '../actions/movable.ts'
import { posedModel } from '../actions/playback.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { useLabelOf } from './labels.ts'

const BONDS = {
  joints: 'A link follows its joints. Select the whole robot to move it.',
  bones: 'A skin follows its bones. Select the whole model to move it.',
  clip: 'Stop the animation to move this part.',
}

function stepOf(after: PickableTransform, before: PickableTransform): 'move' | 'rotate' | 'scale' {
  const differs = (key: 'quaternion' | 'scale'): boolean =>
    after[key].some((value, at) => Math.abs(value - before[key][at]!) > 1e-12 * Math.abs(value))
  // A turn inside a stretched parent changes the scale too.
  return differs('quaternion') ? 'rotate' : differs('scale') ? 'scale' : 'move'
}

export function SelectionSection(): ReactElement {
  const editor = useEditor()
  const doc = useEditorState((state) => state.doc)
  const posed = useEditorState(posedModel)
  const bonds = useSelection().map(({ id }) => bondOf(doc, id, posed))
  const bond = bonds.findLast(Boolean)
  const onTransformsChange = (...change: [after: PickableTransform[], before: PickableTransform[]]): void => {
    const isFree = ({ id }: PickableTransform): boolean => !bondOf(doc, id, posed)
    const [after, before] = [change[0].filter(isFree), change[1].filter(isFree)]
    if (after.length > 0) recordMove(editor, stepOf(after[0]!, before[0]!), after, before)
  }
  return (
    <section>
      <h2>Selection</h2>
      <Inspector
        className="inspector"
        getLabel={useLabelOf()}
        onTransformsChange={bonds.includes(null) ? onTransformsChange : undefined}
      />
      {bond && <p className="muted">{BONDS[bond]}</p>}
    </section>
  )
}

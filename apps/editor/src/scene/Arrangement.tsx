import { useFrame, useThree } from '@react-three/fiber'
import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { Appearance } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { entriesOf } from '../actions/objects.ts'
import { posedModel } from '../actions/playback.ts'
import { ClipPlayer } from '../animation/ClipPlayer.ts'
import { restOf, type Doc } from '../document/Doc.ts'
import { useEditor, useEditorState } from '../state/context.ts'

/** Applies the document's placements and visibility to the mounted parts, and over those the clip that is playing. */
export function Arrangement({ doc }: { doc: Doc }): ReactElement {
  const { picking, things, placements, hidden, isolated } = doc
  const editor = useEditor()
  const invalidate = useThree((state) => state.invalidate)
  const model = useEditorState(posedModel)
  const clip = useEditorState(({ playback }) => model && playback?.model.clips[playback.clip])
  const player = useRef<ClipPlayer>(null)
  useLayoutEffect(() => invalidate())

  // One effect, because a player gives back what it found: it must start after the placements, and stop before them.
  useLayoutEffect(() => {
    applyTransforms(
      picking,
      Array.from(placements, ([id, placement]) => ({ id, ...placement })),
    )
    player.current = model && clip ? new ClipPlayer(model.root, clip) : null
    player.current?.show(editor.state.playback?.time ?? 0)
    return () => {
      player.current?.stop()
      player.current = null
      applyTransforms(
        picking,
        Array.from(placements.keys(), (id) => ({ id, ...restOf({ things }, id) })),
      )
    }
  }, [editor, picking, things, placements, model, clip])
  // After the clock, and before whatever follows the parts.
  useFrame(() => player.current?.show(editor.state.playback?.time ?? 0), -1)

  return (
    <>
      {isolated.length > 0 && (
        <Appearance of={entriesOf(things.map(({ id }) => id))} except={entriesOf(isolated)} hidden />
      )}
      {hidden.size > 0 && <Appearance of={entriesOf(hidden)} hidden />}
    </>
  )
}

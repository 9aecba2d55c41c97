import { useLayoutEffect, type ReactElement } from 'react'
import { Pin, type Anchor } from 'react-three-pickable'
import type { Doc } from '../document/Doc.ts'
import { useEditor, useEditorState } from '../state/context.ts'

function RulerEnd({ anchor, isVisible }: { anchor: Anchor; isVisible: boolean }): null {
  const editor = useEditor()
  useLayoutEffect(() => {
    editor.set({ rulerEnds: new Map(editor.state.rulerEnds).set(anchor, isVisible ? 'visible' : 'covered') })
    return () => editor.set({ rulerEnds: new Map([...editor.state.rulerEnds].filter(([end]) => end !== anchor)) })
  }, [editor, anchor, isVisible])
  return null
}

/** Tells the rulers, which are drawn over the canvas, which of their ends show. */
export function RulerPins({ doc }: { doc: Doc }): ReactElement {
  const first = useEditorState((state) => state.anchor)
  const anchors = new Set([...doc.measurements.flatMap(({ from, to }) => [from, to]), ...(first ? [first] : [])])
  return (
    <>
      {Array.from(anchors, (anchor, at) => (
        <Pin key={at} at={anchor}>
          {(isVisible) => <RulerEnd anchor={anchor} isVisible={isVisible} />}
        </Pin>
      ))}
    </>
  )
}

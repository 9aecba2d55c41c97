import { useFrame, useThree } from '@react-three/fiber'
import { useLayoutEffect, useRef } from 'react'
import { advancePlayback } from '../actions/playback.ts'
import { useEditor } from '../state/context.ts'

/** Moves the playing clip on, and asks for frames for as long as its time changes. */
export function PlaybackClock(): null {
  const editor = useEditor()
  const invalidate = useThree((state) => state.invalidate)
  const wasPlaying = useRef(false)
  useLayoutEffect(
    () =>
      editor.store.subscribe(({ doc, playback }, before) => {
        if (playback && !doc.things.includes(playback.model)) editor.set({ playback: null })
        if (playback !== before.playback) invalidate()
      }),
    [editor, invalidate],
  )
  useFrame((_, seconds) => {
    // The first frame's delta is all the time for which the canvas has rested.
    advancePlayback(editor, wasPlaying.current ? seconds : 0)
    wasPlaying.current = editor.state.playback?.status === 'playing'
  }, -2)
  return null
}

import { thingOf, type Doc } from '../document/Doc.ts'
import type { Editor } from '../state/Editor.ts'
import type { EditorState } from '../state/EditorState.ts'
import type { Playback } from '../state/ViewState.ts'
import type { Model, Thing } from '../things/Thing.ts'
import { selectedIds } from './objects.ts'

const isAnimated = (thing: Thing | undefined): thing is Model => thing?.kind === 'model' && thing.clips.length > 0

/** The model that a clip poses, playing or paused. */
export function posedModel({ playback }: EditorState): Model | null {
  return playback && playback.status !== 'stopped' ? playback.model : null
}

export function selectedAnimated(doc: Doc): Model | undefined {
  const thing = thingOf(doc, selectedIds(doc).at(-1) ?? '')
  return isAnimated(thing) ? thing : undefined
}

/** What Play acts on: the selected model, else the one that was played last, else the newest that has clips. */
export function modelToPlay({ doc, playback }: EditorState): Model | undefined {
  return selectedAnimated(doc) ?? playback?.model ?? doc.things.findLast(isAnimated)
}

export function playbackOf({ playback }: Pick<EditorState, 'playback'>, model: Model): Playback {
  return playback?.model === model ? playback : { model, clip: 0, time: 0, status: 'stopped' }
}

/** A clip of one pose has none, and nor has one whose times are damaged. */
export function durationOf({ model, clip }: Playback): number {
  const { duration } = model.clips[clip]!
  return Number.isFinite(duration) ? Math.max(0, duration) : 0
}

/** One model plays at a time, so this stops any other. */
export function changePlayback(editor: Editor, model: Model, change: Partial<Playback>): void {
  editor.set({ playback: { ...playbackOf(editor.state, model), ...change } })
}

export function togglePlaying(editor: Editor, model: Model): void {
  const { status } = playbackOf(editor.state, model)
  changePlayback(editor, model, { status: status === 'playing' ? 'paused' : 'playing' })
}

export function advancePlayback(editor: Editor, seconds: number): void {
  const { playback } = editor.state
  if (playback?.status !== 'playing') return
  const duration = durationOf(playback)
  changePlayback(
    editor,
    playback.model,
    duration > 0 ? { time: (playback.time + seconds) % duration } : { status: 'paused' },
  )
}

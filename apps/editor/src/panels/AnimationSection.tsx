import { Pause, Play, Square } from 'lucide-react'
import { useMemo, type ReactElement } from 'react'
import { changePlayback, durationOf, playbackOf, togglePlaying } from '../actions/playback.ts'
import { formatFixed } from '../formatNumber.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import type { Model } from '../things/Thing.ts'
import { clipLabelsOf } from './labels.ts'
import { Slider } from './Slider.tsx'

const STEPS = 100

export function AnimationSection({ model }: { model: Model }): ReactElement {
  const editor = useEditor()
  const playback = playbackOf({ playback: useEditorState((state) => state.playback) }, model)
  const { clip, time, status } = playback
  const labels = useMemo(() => clipLabelsOf(model), [model])
  const duration = durationOf(playback)
  const text = `${formatFixed(time, 2)} / ${formatFixed(duration, 2)} s`
  const Icon = status === 'playing' ? Pause : Play
  return (
    <section>
      <h2>Animation of {model.name}</h2>
      <div className="row player">
        <select
          aria-label="Clip"
          value={clip}
          onChange={({ target }) => changePlayback(editor, model, { clip: Number(target.value), time: 0 })}
        >
          {labels.map((label, at) => (
            <option key={label} value={at}>
              {label}
            </option>
          ))}
        </select>
        <button
          type="button"
          className="button outlined"
          aria-label={status === 'playing' ? 'Pause' : 'Play'}
          title={status === 'playing' ? 'Pause' : 'Play'}
          onClick={() => togglePlaying(editor, model)}
        >
          <Icon size={16} strokeWidth={1.75} />
        </button>
        <button
          type="button"
          className="button outlined"
          aria-label="Stop"
          title="Stop"
          aria-disabled={status === 'stopped'}
          onClick={() => status !== 'stopped' && changePlayback(editor, model, { status: 'stopped', time: 0 })}
        >
          <Square size={16} strokeWidth={1.75} />
        </button>
      </div>
      <Slider
        label="Time"
        text={text}
        steps={STEPS}
        step={duration > 0 ? Math.round((STEPS * time) / duration) : 0}
        onChange={(step) => changePlayback(editor, model, { status: 'paused', time: (duration * step) / STEPS })}
      />
    </section>
  )
}

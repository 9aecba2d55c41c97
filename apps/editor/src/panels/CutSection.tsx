import { FlipHorizontal2 } from 'lucide-react'
import { useCallback, type ReactElement } from 'react'
import { AXES, changeSection, cutAcross, reachOf } from '../actions/section.ts'
import { formatFixed } from '../formatNumber.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import type { Editor } from '../state/Editor.ts'
import type { Section } from '../state/ViewState.ts'
import { PositionField } from './PositionField.tsx'
import { Slider } from './Slider.tsx'
import { useAfterFrames } from './useAfterFrames.ts'

const STEPS = 200

/** The controls of the section plane. */
export function CutSection({ section }: { section: Section }): ReactElement {
  const editor = useEditor()
  const addsVoxels = useEditorState(({ tool }) => tool === 'add')
  const { axis, position, isFlipped, isFilled, bounds } = section
  const readRange = useCallback(
    ({ viewpoint }: Editor) => {
      const { min, max } = reachOf(bounds, viewpoint)
      return { least: min[axis], span: max[axis] - min[axis] }
    },
    [bounds, axis],
  )
  const { least, span } = useAfterFrames(readRange)
  const decimals = span > 0 ? Math.min(12, Math.max(0, 3 - Math.floor(Math.log10(span)))) : 0
  const text = formatFixed(position, decimals)
  return (
    <section>
      <h2>Section plane</h2>
      <div className="row">
        {AXES.map((each) => (
          <button
            key={each}
            type="button"
            className="button outlined"
            aria-label={`Cut across ${each.toUpperCase()}`}
            aria-pressed={each === axis}
            onClick={() => cutAcross(editor, each)}
          >
            {each.toUpperCase()}
          </button>
        ))}
        <button
          type="button"
          className="button outlined"
          onClick={() => changeSection(editor, { isFlipped: !isFlipped })}
        >
          <FlipHorizontal2 size={16} strokeWidth={1.75} />
          Flip
        </button>
      </div>
      <Slider
        label="Position of the section plane"
        text={text}
        showsText={false}
        steps={STEPS}
        step={span > 0 ? Math.round((STEPS * (position - least)) / span) : STEPS / 2}
        onChange={(step) => changeSection(editor, { position: least + (span * step) / STEPS })}
      />
      <PositionField
        label={`Cut at ${axis.toUpperCase()}`}
        text={text}
        onChange={(typed) => changeSection(editor, { position: typed })}
      />
      <label className="row option">
        <input type="checkbox" checked={isFilled} onChange={() => changeSection(editor, { isFilled: !isFilled })} />
        Fill the cut faces
      </label>
      {addsVoxels && <p className="muted">You can remove and paint voxels on a cut face, but not add them.</p>}
    </section>
  )
}

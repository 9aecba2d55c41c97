import { FlipHorizontal2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { AXES, changeSection, cutAcross } from '../actions/section.ts'
import { formatFixed } from '../formatNumber.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { isVoxelTool } from '../state/EditorState.ts'
import type { Section } from '../state/ViewState.ts'
import { Slider } from './Slider.tsx'

const STEPS = 200

/** The controls of the section plane. */
export function CutSection({ section }: { section: Section }): ReactElement {
  const editor = useEditor()
  const editsVoxels = useEditorState(({ tool }) => isVoxelTool(tool))
  const { axis, position, isFlipped, isFilled, bounds } = section
  const [least, span] = [bounds.min[axis], bounds.max[axis] - bounds.min[axis]]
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
        steps={STEPS}
        step={span > 0 ? Math.round((STEPS * (position - least)) / span) : STEPS / 2}
        onChange={(step) => changeSection(editor, { position: least + (span * step) / STEPS })}
      />
      <label className="row option">
        <input type="checkbox" checked={isFilled} onChange={() => changeSection(editor, { isFilled: !isFilled })} />
        Fill the cut faces
      </label>
      {editsVoxels && <p className="muted">The voxel tools do not work on the hatched cut face.</p>}
    </section>
  )
}

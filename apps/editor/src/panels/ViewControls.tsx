import type { ReactElement } from 'react'
import type { Command } from '../commands/Command.ts'
import { COMMANDS } from '../commands/commands.ts'
import { TOOLS } from '../commands/tools.ts'
import { VIEW_COMMANDS } from '../commands/viewCommands.ts'
import { useEditor, useEditorState } from '../state/context.ts'
import { CommandButton } from './CommandButton.tsx'
import { useIsTouch } from './useIsTouch.ts'

function Buttons({ label, commands }: { label: string; commands: readonly Command[] }): ReactElement {
  return (
    <fieldset className="group" aria-label={label}>
      {commands.map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
    </fieldset>
  )
}

function BoxOption(): ReactElement {
  const editor = useEditor()
  // In x-ray they show, so they are always taken.
  const isXRay = useEditorState((state) => state.isXRay)
  const isOn = useEditorState((state) => state.boxTakesCovered) || isXRay
  return (
    <label className="tool-option">
      <input
        type="checkbox"
        checked={isOn}
        disabled={isXRay}
        onChange={({ target }) => editor.set({ boxTakesCovered: target.checked })}
      />
      Take enclosed and covered parts too
    </label>
  )
}

function Hint(): ReactElement {
  const editor = useEditor()
  const isTouch = useIsTouch()
  const isMeasuring = useEditorState(({ anchor }) => anchor !== null)
  const { label, hint } = TOOLS[useEditorState(({ tool }) => tool)]
  if (!isTouch) return <p className="hint">{isMeasuring ? 'Click the second point. Escape cancels.' : hint}</p>
  return (
    <>
      <p className="hint">
        <b>{label}.</b> {isMeasuring ? 'Tap the second point.' : hint.replace('Click', 'Tap')}
      </p>
      {isMeasuring && (
        <button type="button" className="button tool-option" onClick={() => editor.set({ anchor: null })}>
          Cancel
        </button>
      )}
    </>
  )
}

/** The toolbars and the hint that float over the view. */
export function ViewControls(): ReactElement {
  const isTouch = useIsTouch()
  const isBoxing = useEditorState(({ tool }) => tool === 'box')
  const isEmpty = useEditorState(({ doc, progress }) => doc.things.length === 0 && progress.size === 0)
  return (
    <>
      {isEmpty ? (
        <p className="empty">
          <strong>{isTouch ? 'Open a file from the top bar' : 'Drop files here, or choose Open'}</strong>A glTF, GLB or
          OBJ model, a URDF folder, a .vox file or a saved document
        </p>
      ) : (
        <div className="under-tools">
          <Hint />
          {isBoxing && <BoxOption />}
        </div>
      )}
      <div className="toolbar tools">
        <Buttons
          label="Part tools"
          commands={[TOOLS.select, TOOLS.box, TOOLS.move, TOOLS.rotate, TOOLS.scale, TOOLS.measure]}
        />
        <Buttons label="Robot tools" commands={[TOOLS.pose, TOOLS.reach]} />
        <Buttons label="Voxel tools" commands={[TOOLS.add, TOOLS.remove, TOOLS.paint]} />
      </div>
      <div className="toolbar selection-actions">
        <Buttons label="Visibility" commands={[COMMANDS.frame, COMMANDS.isolate, COMMANDS.hide, COMMANDS.showAll]} />
        <Buttons label="Seeing inside" commands={VIEW_COMMANDS} />
        <Buttons label="Deleting" commands={[COMMANDS.delete]} />
      </div>
    </>
  )
}

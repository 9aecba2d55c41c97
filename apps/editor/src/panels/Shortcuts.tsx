import { X } from 'lucide-react'
import { useEffect, useRef, type ReactElement } from 'react'
import { shownKeys, type Command } from '../commands/Command.ts'
import { COMMANDS } from '../commands/commands.ts'
import { TOOLS } from '../commands/tools.ts'
import { VIEW_COMMANDS } from '../commands/viewCommands.ts'
import { useEditor, useEditorState } from '../state/context.ts'

type Row = Pick<Command, 'label' | 'keys'>

const POINTER: readonly Row[] = [
  { label: 'Orbit', keys: ['Drag'] },
  { label: 'Pan', keys: ['Right drag'] },
  { label: 'Zoom', keys: ['Wheel'] },
  { label: 'Add to selection', keys: ['Shift+click'] },
  { label: 'Toggle a part', keys: ['Mod+click'] },
  { label: 'Add a box', keys: ['Shift+drag'] },
  { label: 'Select behind', keys: ['Alt+click'] },
  { label: 'Frame a part', keys: ['Double click'] },
  { label: 'Remove a voxel', keys: ['Right click'] },
  { label: "Take a voxel's colour", keys: ['Alt+click'] },
  { label: 'Cancel, or deselect', keys: ['Escape'] },
]

const KEYBOARD: readonly Row[] = [
  { label: 'Go to a part', keys: ['Arrows'] },
  { label: 'Find by name', keys: ['/'] },
  { label: 'Go to the parent', keys: ['Page Up'] },
  { label: 'Go behind', keys: ['Page Down'] },
  { label: 'Click the part', keys: ['Enter'] },
  { label: 'Orbit', keys: ['Shift+arrows'] },
  { label: 'Zoom', keys: ['+ and -'] },
]

function List({ title, rows }: { title: string; rows: readonly Row[] }): ReactElement {
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(
          ({ label, keys }) =>
            keys && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  <kbd>{shownKeys(keys[0]!)}</kbd>
                </dd>
              </div>
            ),
        )}
      </dl>
    </section>
  )
}

export function Shortcuts(): ReactElement {
  const editor = useEditor()
  const isOpen = useEditorState((state) => state.showsShortcuts)
  const dialog = useRef<HTMLDialogElement>(null)
  useEffect(() => dialog.current![isOpen ? 'showModal' : 'close'](), [isOpen])
  const close = (): void => editor.set({ showsShortcuts: false })
  return (
    <dialog ref={dialog} className="shortcuts" aria-label="Shortcuts" closedby="any" onClose={close}>
      <header>
        <h2>Shortcuts</h2>
        <button type="button" className="button" aria-label="Close" onClick={close}>
          <X size={18} />
        </button>
      </header>
      <List title="Tools" rows={Object.values(TOOLS)} />
      <List title="Commands" rows={[...Object.values(COMMANDS), ...VIEW_COMMANDS]} />
      <List title="In the view" rows={POINTER} />
      <List title="After Tab to the view" rows={KEYBOARD} />
    </dialog>
  )
}

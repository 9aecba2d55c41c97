import {
  Binary,
  BoxSelect,
  Download,
  Eye,
  EyeOff,
  File,
  FileUp,
  Focus,
  FolderOpen,
  Keyboard,
  Redo2,
  ScanEye,
  Trash2,
  Undo2,
} from 'lucide-react'
import { chooseFiles } from '../actions/chooseFiles.ts'
import { newDocument, saveDocument } from '../actions/documents.ts'
import { frame } from '../actions/framing.ts'
import { deleteSelection, selectAll, showAll, toggleHidden, toggleIsolation } from '../actions/selection.ts'
import type { Editor } from '../state/Editor.ts'
import type { Command } from './Command.ts'

const hasSelection = ({ selection }: Editor): boolean => selection.length > 0
const isIsolating = ({ doc }: Editor): boolean => doc.isolated.length > 0

export const COMMANDS = {
  new: { label: 'New', icon: File, run: newDocument },
  open: { label: 'Open', icon: FileUp, keys: ['Mod+O'], run: (editor) => chooseFiles(editor, { multiple: true }) },
  openFolder: {
    label: 'Open folder',
    icon: FolderOpen,
    run: (editor) => chooseFiles(editor, { webkitdirectory: true }),
  },
  save: { label: 'Save', icon: Download, keys: ['Mod+S'], run: saveDocument },
  undo: {
    label: 'Undo',
    icon: Undo2,
    keys: ['Mod+Z'],
    run: (editor) => editor.undo(),
    isEnabled: ({ state }) => state.done.length > 0,
  },
  redo: {
    label: 'Redo',
    icon: Redo2,
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    run: (editor) => editor.redo(),
    isEnabled: ({ state }) => state.undone.length > 0,
  },
  selectAll: { label: 'Select all', icon: BoxSelect, keys: ['Mod+A'], run: selectAll },
  frame: { label: 'Frame', icon: Focus, keys: ['F'], run: frame },
  hide: { label: 'Hide', icon: EyeOff, keys: ['H'], run: toggleHidden, isEnabled: hasSelection },
  isolate: {
    label: 'Isolate',
    icon: ScanEye,
    keys: ['I'],
    run: toggleIsolation,
    isEnabled: (editor) => hasSelection(editor) || isIsolating(editor),
    isOn: isIsolating,
  },
  showAll: {
    label: 'Show all',
    icon: Eye,
    keys: ['Shift+H'],
    run: showAll,
    isEnabled: (editor) => editor.doc.hidden.size > 0 || isIsolating(editor),
  },
  delete: {
    label: 'Delete the whole import',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    run: deleteSelection,
    isEnabled: hasSelection,
  },
  ids: {
    label: 'ID buffer',
    icon: Binary,
    keys: ['D'],
    run: (editor) => editor.set({ showsIds: !editor.state.showsIds }),
    isOn: ({ state }) => state.showsIds,
  },
  shortcuts: { label: 'Shortcuts', icon: Keyboard, keys: ['?'], run: (editor) => editor.set({ showsShortcuts: true }) },
} as const satisfies Record<string, Command>

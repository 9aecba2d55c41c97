import { Glasses, Play, Slice } from 'lucide-react'
import { modelToPlay, togglePlaying } from '../actions/playback.ts'
import { toggleSection } from '../actions/section.ts'
import type { Command } from './Command.ts'

/** Ways to look at things, which leave the document as it is. Each has a button over the view. */
export const VIEW_COMMANDS: readonly Command[] = [
  {
    label: 'X-ray',
    icon: Glasses,
    keys: ['X'],
    run: (editor) => editor.set({ isXRay: !editor.state.isXRay }),
    isOn: ({ state }) => state.isXRay,
  },
  {
    label: 'Section plane',
    icon: Slice,
    keys: ['C'],
    run: toggleSection,
    isEnabled: ({ state }) => state.section !== null || state.doc.things.length > 0,
    isOn: ({ state }) => state.section !== null,
  },
  {
    label: 'Play animation',
    icon: Play,
    keys: ['P'],
    run: (editor) => togglePlaying(editor, modelToPlay(editor.state)!),
    isEnabled: ({ state }) => modelToPlay(state) !== undefined,
    isOn: ({ state }) => state.playback?.status === 'playing' && state.playback.model === modelToPlay(state),
  },
]

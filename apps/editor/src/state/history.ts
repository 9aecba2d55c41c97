import { MAX_UNDO_STEPS } from '../limits.ts'
import type { EditorState, Step } from './EditorState.ts'

type History = Pick<EditorState, 'done' | 'undone'>

/**
 * The history after a new step. Selecting never costs an edit: undone edits can still be redone after it, and
 * selections have a limit of their own.
 */
export function withStep({ done, undone }: History, step: Step): History {
  const alike = done.filter(({ isSelection }) => isSelection === step.isSelection)
  const oldest = alike.length < MAX_UNDO_STEPS ? -1 : done.indexOf(alike[0]!)
  // The selections from before a forgotten edit may name what that edit removed.
  const kept = step.isSelection ? done.filter((_, at) => at !== oldest) : done.slice(oldest + 1)
  return { done: [...kept, step], undone: step.isSelection ? undone.filter(({ isSelection }) => !isSelection) : [] }
}

export function lastEditOf({ done }: History): Step | undefined {
  return done.findLast((step) => !step.isSelection)
}

import type { Command } from './Command.ts'

/** Ways to see inside things. Each has a button over the view. */
export const VIEW_COMMANDS: readonly Command[] = []

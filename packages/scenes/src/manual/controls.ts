import { literal } from './jsxAttributes.ts'

interface Slider {
  control: { type: 'range'; min: number; max: number; step: number }
}

export interface StoryArgs {
  args: object
  argTypes: Record<string, { table?: { defaultValue?: { summary?: string } } } | undefined>
}

/** Free text would pass through names that are no cursor. */
export const CURSORS = { control: 'inline-radio', options: ['pointer', 'grab', 'crosshair'] } as const

export function slider(min: number, max: number, step: number = 1): Slider {
  return { control: { type: 'range', min, max, step } }
}

/** A story's args without those at their default, which nobody would write. */
export function propsToWrite({ args, argTypes }: StoryArgs): object {
  return Object.fromEntries(
    Object.entries(args).filter(([name, value]) => literal(value) !== argTypes[name]?.table?.defaultValue?.summary),
  )
}

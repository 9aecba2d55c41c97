import type { StrictArgTypes } from 'storybook/internal/types'

/** One of the library's types that a prop names. */
export interface TypeDoc {
  name: string
  description: string
  /** Its declaration, where that helps. */
  code?: string
}

/** What the manual knows of a public component. Storybook reads the first two from a component's `__docgenInfo`. */
export interface ComponentDoc {
  displayName: string
  description: string
  /** The module that an app imports it from. */
  entry: string
  argTypes: StrictArgTypes
  types: TypeDoc[]
}

export function docOf(component: unknown): ComponentDoc | undefined {
  return (component as { __docgenInfo?: ComponentDoc } | undefined)?.__docgenInfo
}

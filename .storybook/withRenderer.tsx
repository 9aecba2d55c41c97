import { OnRenderer } from '@pickable/scenes/manual/OnRenderer.tsx'
import { chooseRenderer } from '@pickable/scenes/manual/rendererChoice.ts'
import type { Decorator } from '@storybook/react-vite'

/** Follows the toolbar's switch. A Canvas keeps its first renderer, so a change mounts the story afresh. */
export const withRenderer: Decorator = (Story, context) => {
  const choice = chooseRenderer(context)
  return (
    <OnRenderer key={choice.renderer} {...choice}>
      <Story />
    </OnRenderer>
  )
}

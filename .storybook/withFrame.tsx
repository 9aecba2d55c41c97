import { ExampleFrame } from '@pickable/scenes/manual/ExampleFrame.tsx'
import type { Decorator } from '@storybook/react-vite'

export const withFrame: Decorator = (Story, { args, viewMode }) => (
  <ExampleFrame args={args} isInPage={viewMode === 'docs'}>
    <Story />
  </ExampleFrame>
)

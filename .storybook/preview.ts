import type { Preview } from '@storybook/react-vite'

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    // Stories fill their window, so on a docs page each needs a window of its own.
    docs: { story: { inline: false, height: '480px' }, codePanel: true },
  },
}

export default preview

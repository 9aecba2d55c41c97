import type { Preview } from '@storybook/react-vite'
import { MINIMAL_VIEWPORTS } from 'storybook/viewport'

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    layout: 'fullscreen',
    viewport: { options: { ...MINIMAL_VIEWPORTS, hd: { name: 'HD', styles: { width: '1280px', height: '720px' } } } },
    a11y: { test: 'error' },
    docs: { codePanel: true, source: { type: 'code' } },
    options: { storySort: { order: ['PickingLayer', 'Pickable', 'Joint'] } },
  },
}

export default preview

import { RENDERERS } from '@pickable/scenes/manual/rendererChoice.ts'
import type { Preview } from '@storybook/react-vite'
import { MINIMAL_VIEWPORTS } from 'storybook/viewport'
import { ComponentPage } from './ComponentPage.tsx'
import { docOf } from './docgen/ComponentDoc.ts'
import { shownControls } from './shownControls.ts'
import { theme } from './theme.ts'
import { withCodePanel } from './withCodePanel.ts'
import { withFrame } from './withFrame.tsx'
import { withRenderer } from './withRenderer.tsx'

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withCodePanel, withRenderer, withFrame],
  argTypesEnhancers: [shownControls],
  globalTypes: {
    renderer: {
      description: "Which of three's renderers draws the stories",
      toolbar: {
        icon: 'lightning',
        dynamicTitle: true,
        items: Object.entries(RENDERERS).map(([value, title]) => ({ value, title })),
      },
    },
  },
  initialGlobals: { renderer: 'webgl' },
  parameters: {
    layout: 'fullscreen',
    viewport: { options: { ...MINIMAL_VIEWPORTS, hd: { name: 'HD', styles: { width: '1280px', height: '720px' } } } },
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true },
    // Only Vitest plays the tests.
    interactions: { disable: true },
    docs: {
      page: ComponentPage,
      theme,
      codePanel: true,
      source: { type: 'code', language: 'tsx', dark: theme.base === 'dark' },
      extractArgTypes: (component: unknown) => docOf(component)?.argTypes,
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Model viewer',
          'Guides',
          'Recipes',
          'Picking',
          [
            'PickingProvider',
            'PickingLayer',
            'Pickable',
            'PickableModel',
            'KeyboardPicking',
            'PickThrough',
            'PickStatic',
            'SelectionGizmo',
            'SnapMarker',
            'XRPicking',
            'IdScope',
          ],
          'Effects',
          ['Outline', 'Appearance', 'Section', 'ImageEffect', 'NodeImageEffect'],
          'Panels',
          ['SceneTree', 'Inspector', 'JointControls'],
          'Joints',
          ['Joint', 'JointDragging', 'JointGizmo', 'Urdf'],
          'Voxels',
          'Debugging',
        ],
      },
    },
  },
}

export default preview

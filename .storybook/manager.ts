import { createElement } from 'react'
import { Button } from 'storybook/internal/components'
import { STORY_PREPARED } from 'storybook/internal/core-events'
import type { StrictArgTypes, StrictInputType } from 'storybook/internal/types'
import { addons, types } from 'storybook/manager-api'
import { theme } from './theme.ts'

const [CONTROLS_PANEL, CODE_PANEL] = ['addon-controls', 'storybook/docs/panel']
/** These stories run inside the pages that explain them. */
const IN_PAGES = new Set(['Recipe apps', 'Tutorial'])
const isPhone = (): boolean => innerWidth < 600

/** Room for the panel's headings and each control, up to a height that leaves the story most of the page. */
function heightFor(controls: StrictInputType[]): number {
  const rows = controls.map(({ control }) => (typeof control === 'object' && control.type === 'object' ? 110 : 52))
  return Math.min(
    300,
    rows.reduce((sum, row) => sum + row, 90),
  )
}

addons.setConfig({
  theme,
  sidebar: { collapsedRoots: ['guides'], filters: { inPages: ({ title }) => !IN_PAGES.has(title) } },
})

addons.register('pickable/panel', (api) => {
  let shownId: string | undefined
  // The panel opens only for a story that has controls. A phone has a drawer in its place, which stays shut.
  api.on(STORY_PREPARED, ({ id, argTypes }: { id: string; argTypes: StrictArgTypes }) => {
    if (id === shownId || api.getUrlState().storyId !== id) return
    shownId = id
    const controls = Object.values(argTypes).filter(({ table }) => !table?.disable)
    const hasControls = controls.length > 0
    api.setSelectedPanel(hasControls ? CONTROLS_PANEL : CODE_PANEL)
    if (isPhone()) return
    if (hasControls) api.setSizes({ bottomPanelHeight: heightFor(controls) })
    api.togglePanel(hasControls)
  })

  function showCode(): void {
    api.setSelectedPanel(CODE_PANEL)
    api.setSizes({ bottomPanelHeight: innerHeight / 2 })
    api.togglePanel(true)
  }
  addons.add('pickable/show-code', {
    type: types.TOOL,
    title: 'Show code',
    match: ({ viewMode }) => viewMode === 'story' && !isPhone(),
    render: () =>
      api.getCurrentParameter<{ codePanel?: boolean }>('docs')?.codePanel === false
        ? null
        : createElement(
            Button,
            { variant: 'ghost', padding: 'small', ariaLabel: false, onClick: showCode },
            'Show code',
          ),
  })
})

import { renderToString } from 'react-dom/server'
import { PickingProvider } from 'react-three-pickable'
import { Inspector, JointControls, SceneTree } from 'react-three-pickable/ui'
import { expect, it } from 'vitest'

it('renders with no DOM, with one copy of the styles', () => {
  const html = renderToString(
    <PickingProvider defaultSelection={[{ id: '<pump>' }]}>
      <SceneTree />
      <Inspector />
      <JointControls />
    </PickingProvider>,
  )
  expect(html.match(/<style/g)).toHaveLength(1)
  expect(html).toContain('.pickable-toolbar > .pickable-icon')
  expect(html).toContain('&lt;pump&gt;')
})

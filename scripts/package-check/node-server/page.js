import { createElement, useEffect } from 'react'
import { PickingProvider, usePickingStore } from 'react-three-pickable'
import { Inspector, JointControls, SceneTree } from 'react-three-pickable/ui'

/** Changes the selection once the page has hydrated, to show that it has. */
function SelectValve() {
  const select = usePickingStore((state) => state.select)
  useEffect(() => select('valve'), [select])
  return null
}

const parts = [SceneTree, Inspector, JointControls, SelectValve].map((part) => createElement(part))

// No JSX, so that Node runs it as it is.
export const page = createElement(
  'html',
  { lang: 'en' },
  createElement('head', null, createElement('link', { rel: 'icon', href: 'data:,' })),
  createElement('body', null, createElement(PickingProvider, { defaultSelection: [{ id: 'pump' }] }, ...parts)),
)

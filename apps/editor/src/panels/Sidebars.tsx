import { useEffect, useState, type ReactElement } from 'react'
import { useEditor } from '../state/context.ts'
import { DetailsPanel } from './DetailsPanel.tsx'
import { TreePanel } from './TreePanel.tsx'

/** Either side of the view, or one at a time below it on a narrow screen. */
export function Sidebars(): ReactElement {
  const [shown, setShown] = useState('Scene')
  const { store } = useEditor()
  // A section plane and a clip are worked from the details.
  useEffect(
    () =>
      store.subscribe(({ section, playback }, before) => {
        const starts = playback?.status === 'playing' && before.playback?.status !== 'playing'
        if (starts || (section && !before.section)) setShown('Details')
      }),
    [store],
  )
  return (
    <>
      <nav className="tabs" aria-label="Panels">
        {['Scene', 'Details'].map((name) => (
          <button key={name} type="button" aria-pressed={name === shown} onClick={() => setShown(name)}>
            {name}
          </button>
        ))}
      </nav>
      <aside className="sidebar scene" aria-label="Scene" data-shown={shown === 'Scene'}>
        <h2>Scene</h2>
        <TreePanel />
      </aside>
      <aside className="sidebar details" aria-label="Details" data-shown={shown === 'Details'}>
        <DetailsPanel />
      </aside>
    </>
  )
}

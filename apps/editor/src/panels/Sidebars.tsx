import { useState, type ReactElement } from 'react'
import { DetailsPanel } from './DetailsPanel.tsx'
import { TreePanel } from './TreePanel.tsx'

/** Either side of the view, or one at a time below it on a narrow screen. */
export function Sidebars(): ReactElement {
  const [shown, setShown] = useState('Scene')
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

import { useEffect, useState, type ReactElement } from 'react'
import { createPickingStore, PickingProvider } from 'react-three-pickable'
import { registerPickable } from 'react-three-pickable/core'
import { SceneTree, type SceneTreeProps } from 'react-three-pickable/ui'
import { Group } from 'three'

export function HugeTree(props: SceneTreeProps): ReactElement {
  const [store] = useState(() => createPickingStore({ selection: [{ id: 'Part 20050' }] }))
  useEffect(() => {
    let rack = new Group()
    const removers = Array.from({ length: 30_000 }, (_, at) => {
      const object = new Group()
      if (at % 100 === 0) rack = object
      else rack.add(object)
      return registerPickable(store, object, { id: object === rack ? `Rack ${at / 100}` : `Part ${at}` })
    })
    return () => removers.forEach((remove) => remove())
  }, [store])
  return (
    <PickingProvider store={store}>
      <div
        style={{
          display: 'grid',
          gridTemplate: '100% / 100%',
          boxSizing: 'border-box',
          height: '100%',
          maxWidth: 360,
          margin: 'auto',
          padding: 12,
        }}
      >
        <SceneTree {...props} />
      </div>
    </PickingProvider>
  )
}

import { createPickingStore, findPickable, registerPickable } from 'react-three-pickable/core'
import { Group } from 'three'
import { expect, test } from 'vitest'

test('a Pickable is found by its id while it is mounted', () => {
  const store = createPickingStore()
  const [pump, bolt] = [new Group(), new Group()]
  pump.add(new Group().add(bolt))
  registerPickable(store, pump, { id: 'pump' })
  const remove = registerPickable(store, bolt, { id: 'bolt', data: 8 })
  expect(findPickable(store, 'bolt')).toEqual({ id: 'bolt', data: 8, object: bolt, parentId: 'pump' })
  expect(findPickable(store, 'pump').parentId).toBeNull()
  remove()
  expect(findPickable(store, 'bolt')).toBeNull()
})

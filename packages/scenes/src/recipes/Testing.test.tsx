import { create } from '@react-three/test-renderer'
import { createPickingStore, PickingProvider } from 'react-three-pickable'
import { createTestPointer } from 'react-three-pickable/testing'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Seats } from './Testing.tsx'

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)

it('lets the user choose free seats, but not one that is taken', async () => {
  const store = createPickingStore()
  const renderer = await create(
    <PickingProvider store={store}>
      <Seats taken={['A2']} />
    </PickingProvider>,
  )
  onTestFinished(() => renderer.unmount())
  const pointer = createTestPointer(store)

  await pointer.click('A1')
  await pointer.click('A2', { shiftKey: true })
  await pointer.click('B3', { shiftKey: true })

  expect(store.getState().selection).toEqual([{ id: 'A1' }, { id: 'B3' }])
})

import { create } from '@react-three/test-renderer'
import { Appearance, createPickingStore, Outline, PickingLayer, PickingProvider } from 'react-three-pickable'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { createTestPointer } from 'react-three-pickable/testing'
import { expect, it, onTestFinished, vi } from 'vitest'
import { Tile } from '../testing/shapes.tsx'

it('mounts a layer with every gesture on, and fires them, where there is no DOM', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  onTestFinished(() => void vi.unstubAllGlobals())
  const store = createPickingStore()
  const [onError, onDragEnd] = [vi.fn(), vi.fn()]
  const renderer = await create(
    <PickingProvider store={store}>
      <PickingLayer hover dragSelect="rect" exactEvents onError={onError} />
      <Outline />
      <Appearance of="hover" color="gold" />
      <SelectionGizmo />
      <Tile id="a" onDragEnd={onDragEnd} />
      <Tile id="b" />
    </PickingProvider>,
  )
  await vi.dynamicImportSettled()
  const pointer = createTestPointer(store)
  await pointer.hover('b')
  await pointer.click('a')
  await pointer.drag('a', 'b')
  expect(store.getState()).toMatchObject({ hovered: { id: 'b' }, selection: [{ id: 'a' }] })
  expect(onDragEnd.mock.calls).toMatchObject([[{ under: { id: 'b' }, cancelled: false }]])
  // A frame starts the timer that compiles shaders ahead.
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  await renderer.advanceFrames(1, 0.1)
  expect(vi.getTimerCount()).toBeGreaterThan(0)
  vi.runAllTimers()
  await renderer.unmount()
  expect(onError).not.toHaveBeenCalled()
})

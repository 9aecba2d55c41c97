import { createPickingStore, Joint, Pickable, PickingProvider } from 'react-three-pickable'
import { registerPickable } from 'react-three-pickable/core'
import { Inspector, JointControls, SceneTree } from 'react-three-pickable/ui'
import { Group } from 'three'
import { expect, it, vi } from 'vitest'
import { commands, userEvent } from 'vitest/browser'
import { frames, mount, renderDom } from '../testing/stage.tsx'

const rows = () => [...document.querySelectorAll('[role=row]')]

/** The longest array within four steps of any component's props, which is as far as React's profiler goes. */
function longestArrayInProps(container) {
  const longestIn = (value, depth) => {
    if (typeof value !== 'object' || !value || value.$$typeof) return 0
    if (Array.isArray(value) && value.length > 100) return value.length
    return depth === 0 ? 0 : Math.max(0, ...Object.values(value).map((part) => longestIn(part, depth - 1)))
  }
  const from = (fiber) =>
    fiber ? Math.max(longestIn(fiber.memoizedProps, 4), from(fiber.child), from(fiber.sibling)) : 0
  const panels = [...container.querySelectorAll('.pickable-panel')]
  return Math.max(
    ...panels.map((panel) => from(Object.entries(panel).find(([key]) => key.startsWith('__reactFiber'))[1].child)),
  )
}

it('costs only the rows in view to change one Pickable among 20,000 that are all selected', async () => {
  await commands.mouse([['move', 500, 5]])
  const store = createPickingStore()
  const scene = new Group()
  const add = (id, options) => {
    const object = new Group()
    scene.add(object)
    return registerPickable(store, object, { id, ...options })
  }
  const ids = Array.from({ length: 20_000 }, (_, at) => `part ${at}`)
  const removers = ids.map((id) => add(id, { data: { ids } }))
  store.getState().select([...ids, { id: 'part 0' }])
  const calls = { filter: 0, getLabel: 0, renderActions: 0 }
  const counting = (name, answer) => (info) => (calls[name]++, answer(info))
  const { render, container } = renderDom('width:300px')
  render(
    <PickingProvider store={store}>
      <SceneTree
        style={{ height: 300 }}
        filter={counting('filter', () => true)}
        getLabel={counting('getLabel', ({ id }) => id)}
        renderActions={counting('renderActions', () => null)}
      />
      <Inspector />
    </PickingProvider>,
  )
  await vi.waitUntil(() => rows().length > 10, { timeout: 30_000 })
  const expectCheap = async (step, setSize) => {
    await frames(2)
    Object.assign(calls, { filter: 0, getLabel: 0, renderActions: 0 })
    step()
    await expect.poll(() => rows()[0].ariaSetSize).toBe(setSize)
    await frames(2)
    expect(calls.filter).toBeLessThanOrEqual(1)
    // React Aria renders a row twice as it comes into view.
    expect(calls.renderActions).toBeLessThanOrEqual(rows().length + 1)
    // The search asks for the newcomer's label, and the announcer may ask for the active one.
    expect(calls.getLabel).toBeLessThanOrEqual(rows().length + 3)
  }
  await expectCheap(() => add('part new'), '20001')
  await expectCheap(removers[3], '20000')
  await userEvent.fill(container.querySelector('input'), 'part')
  await expectCheap(() => add('part newer'), '20001')
  expect(container.querySelector('output').textContent).toBe('20001 results')

  store.getState().select({ id: 'part 1', indices: [...ids.keys()] })
  await userEvent.click(container.querySelector('button.pickable-field'))
  expect(longestArrayInProps(container)).toBe(0)
})

it('does no work in the joint controls when another Pickable mounts, and names only a new joint', async () => {
  const getLabel = vi.fn(({ id }) => id)
  const joints = Array.from({ length: 120 }, (_, at) => <Joint key={at} id={`joint ${at}`} />)
  const scene = (first, last) => (
    <>
      {first}
      {joints}
      {last}
    </>
  )
  const panel = <JointControls style={{ height: 200 }} getLabel={getLabel} />
  const stage = await mount(scene(), { panel, layer: false, height: 20 })
  const first = () => document.querySelector('[role=spinbutton]')?.ariaLabel
  await expect.poll(first).toBe('joint 0')
  getLabel.mockClear()
  await stage.update(scene(null, <Pickable id="crate" />))
  await frames(2)
  expect(getLabel).not.toHaveBeenCalled()
  await stage.update(scene(<Joint id="new" />))
  await expect.poll(first).toBe('new')
  expect(getLabel).toHaveBeenCalledTimes(1)
  expect(longestArrayInProps(stage.container)).toBe(0)
})

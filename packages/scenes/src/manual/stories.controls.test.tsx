import { expect, it, onTestFinished } from 'vitest'
import { page } from 'vitest/browser'
import { TRIALS } from '../testing/controlTrials.ts'
import { controlsOf, open, PATIENCE, stories } from '../testing/openStory.tsx'
import { literal } from './jsxAttributes.ts'

it('finds the stories, and a control for each trial', () => {
  const controls = stories.flatMap((story) => controlsOf(story).map(({ name }) => `${story.id} ${name}`))
  expect(controls.length).toBeGreaterThan(60)
  const tried = Object.entries(TRIALS).flatMap(([id, trials]) => Object.keys(trials).map((name) => `${id} ${name}`))
  expect(tried.filter((name) => !controls.includes(name))).toEqual([])
})

it('starts each control at the default that the manual states', () => {
  const stated = stories.flatMap((story) =>
    controlsOf(story)
      .filter(({ name, table }) => table?.defaultValue && story.args[name] !== undefined)
      .map(({ name, table }) => [story.id, name, literal(story.args[name]), table.defaultValue.summary.split(', ')[0]]),
  )
  expect(stated.length).toBeGreaterThan(40)
  expect(stated.filter(([, , start, fallback]) => start !== fallback)).toEqual([])
})

it('gives each array a type by which Storybook can read it back from the address', () => {
  const arrays = stories.flatMap((story) => controlsOf(story).filter(({ name }) => Array.isArray(story.args[name])))
  expect(arrays.map(({ name, type }) => `${name}: ${type.value.name}[]`).toSorted()).toEqual([
    'defaultSelection: object[]',
    'limits: number[]',
    'selection: object[]',
  ])
})

it.for([
  ['joints-joint--playground', { limits: [2, 1] }, /limits/, { limits: [2, 3] }],
  ['picking-pickingprovider--controlled', { selection: [{}] }, /\bid\b/, { selection: [{ id: 'mint' }] }],
  ['picking-pickingprovider--controlled', { selection: {} }, /selection/, { selection: [] }],
  ['effects-outline--hard-kinds', { kind: undefined }, /Choose a kind/, { kind: 'Skin' }],
])('%s shows the message for %o, and comes back on the next edit', async ([id, bad, message, good]) => {
  // fiber reports what its own tree throws before it passes that on.
  const reported = new AbortController()
  addEventListener('error', (event) => event.preventDefault(), { signal: reported.signal })
  onTestFinished(() => reported.abort())

  const view = await open(stories.find((story) => story.id === id))
  view.set(bad)
  await expect.element(page.getByRole('alert'), PATIENCE).toHaveTextContent(message)
  view.set(good)
  expect(view.element.querySelector('canvas')).not.toBeNull()
  await view.drawn()
  expect(view.element.querySelector('[role=alert]')).toBeNull()
})

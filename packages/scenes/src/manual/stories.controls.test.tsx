import { _roots } from '@react-three/fiber'
import { composeStories } from '@storybook/react-vite'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Vector3 } from 'three'
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands, page } from 'vitest/browser'
import preview from '../../../../.storybook/preview.ts'
import { literal } from './jsxAttributes.ts'
import { TRIALS } from '../testing/controlTrials.ts'

const PATIENCE = { timeout: 30_000 }

const stories = Object.values(import.meta.glob('../../../pickable/src/**/*.stories.tsx', { eager: true }))
  .flatMap((file) => Object.values(composeStories(file, preview)))
  .filter(({ tags }) => tags.includes('dev'))

const controlsOf = (story) => Object.values(story.argTypes).filter(({ table }) => !table?.disable)
const nextFrame = () => new Promise(requestAnimationFrame)

async function open(Story, args) {
  const element = document.body.appendChild(document.createElement('div'))
  const root = createRoot(element, { onCaughtError() {} })
  const fiber = () => _roots.get(element.querySelector('canvas'))?.store.getState()
  const isDrawn = () => fiber()?.scene?.children.length > 0 && fiber().gl.info.render.calls > 0
  const shot = async () => {
    await nextFrame()
    await nextFrame()
    const { cursor } = getComputedStyle(element.querySelector('canvas') ?? element)
    return cursor + (await page.screenshot({ save: false }))
  }
  const view = {
    element,
    shot,
    set: (changed) => flushSync(() => root.render(<Story {...args} {...changed} />)),
    drawn: () => vi.waitUntil(() => !element.querySelector('canvas') || isDrawn(), PATIENCE),
    /** The page and the cursor, once they stand still. */
    async look() {
      for (let [before, now] = [null, await shot()]; ; [before, now] = [now, await shot()])
        if (now === before) return now
    },
    /** Real input, in which a point of the scene stands for the place where it is drawn. */
    async perform(steps) {
      // A camera that glides would stand somewhere else each time.
      fiber().controls.enableDamping = false
      for (const [action, ...rest] of steps) {
        if (Array.isArray(rest[0])) {
          const { x, y } = new Vector3(...rest[0]).project(fiber().camera)
          const { left, top, width, height } = fiber().gl.domElement.getBoundingClientRect()
          rest.splice(0, 1, left + ((1 + x) / 2) * width, top + ((1 - y) / 2) * height)
        }
        await commands.mouse([[action, ...rest]])
        // Hover and drags follow the pointer once a frame.
        await nextFrame()
        await nextFrame()
      }
    },
    close() {
      if (!element.isConnected) return
      root.unmount()
      element.remove()
    },
  }
  onTestFinished(view.close)
  await commands.mouse([['move', 0, 0]])
  view.set({})
  await view.drawn()
  return view
}

/** The choice, or the end of the slider, that is furthest from `value`. */
function otherValue({ options, control }, value) {
  if (options) return options.findLast((option) => option !== value)
  if (typeof value === 'boolean') return !value
  if (control.type === 'color') return '#00ff00'
  return value - control.min > control.max - value ? control.min : control.max
}

beforeAll(async () => {
  document.body.style.margin = 0
  await page.viewport(760, 480)
})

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

describe.each(stories.filter((story) => controlsOf(story).length > 0).map((story) => [story.id, story]))(
  '%s',
  (id, Story) => {
    const trials = controlsOf(Story).map((row) => {
      const trial = TRIALS[id]?.[row.name] ?? {}
      return { name: row.name, ...trial, to: trial.to ?? otherValue(row, Story.args[row.name]) }
    })
    const atOnce = trials.filter(({ steps, moves }) => !steps && !moves)

    if (atOnce.length > 0) {
      it(`changes the picture with ${atOnce.map(({ name }) => name).join(', ')}, and changes it back`, async () => {
        const view = await open(Story, Object.assign({}, ...atOnce.map(({ given }) => given)))
        const start = await view.look()
        const expectStart = (name, isSame) =>
          expect.poll(async () => (await view.shot()) === start, { ...PATIENCE, message: name }).toBe(isSame)
        for (const { name, to } of atOnce) {
          view.set({ [name]: to })
          await expectStart(name, false)
          expect(view.element.querySelector('.example-error')).toBeNull()
          view.set({})
          await expectStart(name, true)
        }
      })
    }

    // Controls that share a gesture share its result without them.
    const results = new Map()
    it.for(trials.filter(({ steps }) => steps))('answers a gesture differently with $name', async (trial) => {
      const { name, to, given, steps } = trial
      const resultWith = async (args) => {
        const view = await open(Story, { ...given, ...args })
        await view.perform(steps)
        const result = await view.look()
        expect(view.element.querySelector('.example-error')).toBeNull()
        view.close()
        return result
      }
      const key = JSON.stringify([given, steps])
      if (!results.has(key)) results.set(key, await resultWith({}))
      expect((await resultWith({ [name]: to })) === results.get(key), 'Both look the same').toBe(false)
    })

    it.for(trials.filter(({ moves }) => moves))('moves only while $name is above 0', async ({ name }) => {
      const view = await open(Story, { [name]: 0 })
      const still = await view.look()
      view.set({ [name]: 1 })
      await expect.poll(async () => (await view.shot()) === still, PATIENCE).toBe(false)
    })
  },
)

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

import { describe, expect, it } from 'vitest'
import { TRIALS } from '../testing/controlTrials.ts'
import { controlsOf, open, PATIENCE, stories } from '../testing/openStory.tsx'

/** The choice, or the end of the slider, that is furthest from `value`. */
function otherValue({ options, control }, value) {
  if (options) return options.findLast((option) => option !== value)
  if (typeof value === 'boolean') return !value
  if (control.type === 'color') return '#00ff00'
  return value - control.min > control.max - value ? control.min : control.max
}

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

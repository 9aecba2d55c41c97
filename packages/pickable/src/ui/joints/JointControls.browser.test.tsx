import { useState } from 'react'
import { I18nProvider } from 'react-aria/I18nProvider'
import { IdScope, Joint, Pickable, updatePickable } from 'react-three-pickable'
import { JointControls } from 'react-three-pickable/ui'
import { expect, it, vi } from 'vitest'
import { commands, userEvent } from 'vitest/browser'
import { frames, mount } from '../../testing/stage.tsx'

const DEGREE = Math.PI / 180
const named = (selector, name) => [...document.querySelectorAll(selector)].find((one) => one.ariaLabel === name)
const slider = (name) => named('[type=range]', name)
const field = (name) => named('[role=spinbutton]', name)
const names = () => [...document.querySelectorAll('[role=spinbutton]')].map((one) => one.ariaLabel)
const press = (...keys) => commands.mouse(keys.map((key) => ['press', key]))
function along(name, share) {
  const { left, top, width, height } = slider(name).closest('.pickable-slider').getBoundingClientRect()
  return [left + width * share, top + height / 2]
}
async function enter(name, text, key = 'Enter') {
  await userEvent.fill(field(name), text)
  await press(key)
}

async function show(scene, { locale = 'en-US', ...props } = {}) {
  const gestures = []
  const panel = (
    <I18nProvider locale={locale}>
      <JointControls
        style={{ width: 320, maxHeight: 400 }}
        onGestureStart={() => gestures.push('start')}
        onGestureEnd={(gesture) => gestures.push(gesture)}
        {...props}
      />
    </I18nProvider>
  )
  const stage = await mount(scene, { panel, layer: false, height: 20, strict: true })
  await frames(1)
  return { ...stage, gestures, pose: () => stage.store.getState().pose }
}

const ARM = (
  <Joint id="elbow" limits={[-1, 1]} defaultValue={0.5}>
    <Joint id="__proto__" type="prismatic" limits={[0, 2]} />
    <Joint id="tool" type="fixed" />
  </Joint>
)

it('has a row per coordinate, which follows the pose, and tells equal names apart', async () => {
  const { store } = await show(
    <>
      {ARM}
      <IdScope name="left">
        <Joint id="elbow" />
        <Joint id="hip" type="planar" />
      </IdScope>
    </>,
  )
  expect(names()).toEqual(['elbow', '__proto__', 'left/elbow', 'hip tx', 'hip ty', 'hip rz'])
  store.getState().setPose({ 'left/elbow': 400 * DEGREE, 'left/hip:tx': -2.5 })
  await expect.poll(() => [field('left/elbow').value, field('hip tx').value]).toEqual(['400', '-2.5'])
  expect(slider('left/elbow')).toMatchObject({ value: '400', ariaValueText: '400°' })
})

it('makes one gesture of a drag, a key step or a reset, and none of a press that moves nothing', async () => {
  const { pose, gestures } = await show(ARM)
  await commands.mouse([['click', ...along('__proto__', 0)]])
  expect(gestures).toEqual([])
  await commands.mouse([['move', ...along('elbow', 0.1)], ['down'], ['move', ...along('elbow', 1.1), 5]])
  expect([pose().elbow, gestures]).toEqual([1, ['start']])
  await commands.mouse([['up']])
  expect(gestures.splice(0)).toEqual(['start', { before: { elbow: 0.5 }, after: { elbow: 1 } }])

  await press('ArrowLeft', 'Home')
  expect(gestures.splice(0)).toEqual([
    'start',
    { before: { elbow: 1 }, after: { elbow: expect.closeTo(56 * DEGREE, 9) } },
    'start',
    { before: expect.anything(), after: { elbow: -1 } },
  ])
  await press('Tab', 'Tab', 'Enter', 'Enter')
  expect(gestures.splice(0)).toEqual(['start', { before: { elbow: -1 }, after: { elbow: 0.5 } }])

  await enter('__proto__', '1')
  await enter('elbow', '0')
  await userEvent.click(document.querySelector('.pickable-toolbar button'))
  expect(gestures).toHaveLength(6)
  expect(Object.entries(gestures[5].after)).toEqual([
    ['elbow', 0.5],
    ['__proto__', 0],
  ])
})

it.each([
  ['en-US', '1,25', '1.25'],
  ['de-DE', '1.25', '1,25'],
  ['de-DE', '1,250', '1,25'],
])('in %s, reads %s and shows %s', async (locale, typed, shown) => {
  const { pose } = await show(ARM, { locale })
  await enter('__proto__', typed)
  expect([pose().__proto__, field('__proto__').value]).toEqual([1.25, shown])
})

it.each([
  ['en-US', '1,250', 'Enter', '1,250 is ambiguous. Type 1250 or 1.250'],
  ['de-DE', '1.250', 'Tab', '1.250 is ambiguous. Type 1250 or 1,250'],
])('in %s, refuses %s on %s, and shows what to type', async (locale, typed, key, message) => {
  const { pose, container } = await show(ARM, { locale })
  await enter('__proto__', typed, key)
  const alert = container.querySelector('[role=alert]')
  expect([pose().__proto__, alert.textContent]).toEqual([0, message])
  const { intersectionRatio } = await new Promise((resolve) =>
    new IntersectionObserver(([entry], observer) => resolve(entry) ?? observer.disconnect()).observe(alert),
  )
  expect(intersectionRatio).toBeGreaterThan(0.98)
  await enter('__proto__', '1')
  expect([pose().__proto__, container.querySelector('[role=alert]')]).toEqual([1, null])
})

it('clamps a typed value, refuses nonsense, and leaves an untouched value exact', async () => {
  const { pose, gestures } = await show(ARM)
  await userEvent.click(field('elbow'))
  await press('Enter', 'Tab')
  await enter('elbow', '12', 'Escape')
  await enter('elbow', '1,2.3')
  expect(field('elbow').ariaInvalid).toBe('true')
  await press('Tab')
  expect([pose().elbow, field('elbow').value, gestures]).toEqual([0.5, '28.65', []])
  await enter('elbow', '-400', 'Tab')
  expect([pose().elbow, field('elbow').value]).toEqual([-1, '-57.3'])
  await enter('elbow', '10', 'Shift+ArrowUp')
  expect(pose().elbow).toBeCloseTo(20 * DEGREE, 9)
})

it('asks a controlled joint, and only shows a mimic', async () => {
  function Gripper() {
    const [value, setValue] = useState(0)
    return (
      <>
        <Joint id="finger" type="prismatic" value={value} onChange={(next) => setValue(Math.min(next, 3))} />
        <Joint id="thumb" type="prismatic" mimic={{ joint: 'finger', multiplier: -2 }} />
      </>
    )
  }
  await show(<Gripper />)
  await enter('finger', '5')
  await expect.poll(() => [field('finger').value, field('thumb').value]).toEqual(['3', '-6'])
  expect([slider('thumb').disabled, field('thumb').readOnly, named('button', 'Reset thumb')]).toEqual([
    true,
    true,
    undefined,
  ])
})

it('shows the selected joints, and ends a gesture whose row goes', async () => {
  const { store, gestures } = await show(ARM, { of: 'selection' })
  expect(document.body.textContent).toContain('No joint selected')
  store.getState().select(['missing', 'elbow'])
  await expect.poll(names).toEqual(['elbow'])
  await commands.mouse([['move', ...along('elbow', 0.5)], ['down']])
  store.getState().clearSelection()
  await expect.poll(() => gestures).toEqual(['start', { before: { elbow: 0.5 }, after: { elbow: 0 } }])
  await commands.mouse([['up']])
})

it('shows the given ids in their order', async () => {
  await show(ARM, { of: ['__proto__', 'missing', 'elbow', 'elbow'] })
  expect(names()).toEqual(['__proto__', 'elbow'])
})

it('renders a few of 1,000 joints, and only the one that moved again', async () => {
  const { store } = await show(Array.from({ length: 1000 }, (_, at) => <Joint key={at} id={`j${at}`} />))
  expect(names().length).toBeLessThan(20)
  store.getState().select('j700')
  await vi.waitUntil(() => field('j700'))
  await frames(2)
  // A row formats its value each time it renders.
  const formatted = vi.spyOn(Intl.NumberFormat.prototype, 'format', 'get')
  store.getState().setPose({ j700: 1, j5: 1 })
  await expect.poll(() => field('j700').value).toBe('57.3')
  const used = new Set(formatted.mock.contexts)
  formatted.mockRestore()
  expect(used.size).toBe(1)

  field('j700').focus()
  await press(...Array(36).fill('Tab'))
  expect(document.activeElement).toBe(field('j712'))
})

it('only shows a joint that is locked, and leaves it out of a reset', async () => {
  const { store, pose } = await show(
    <>
      <Pickable id="arm">{ARM}</Pickable>
      <Joint id="lid" />
    </>,
  )
  store.getState().setPose({ elbow: 1, lid: 1 })
  updatePickable(store, 'arm', { locked: true })
  const controls = () => [slider('elbow').disabled, field('elbow').readOnly, !named('button', 'Reset elbow')]
  await expect.poll(controls).toEqual([true, true, true])
  await userEvent.click(document.querySelector('.pickable-toolbar button'))
  expect(pose()).toMatchObject({ elbow: 1, lid: 0 })
  updatePickable(store, 'arm', { locked: false })
  await expect.poll(controls).toEqual([false, false, false])
})

it('makes one gesture of a held key, cancels a drag on Escape, and says why a joint cannot move', async () => {
  const { pose, gestures } = await show(
    <>
      {ARM}
      <Joint id="stuck" limits={[0, 0]} />
    </>,
  )
  for (const input of [slider('elbow'), field('elbow')]) {
    const before = pose().elbow
    input.focus()
    await userEvent.keyboard('{ArrowUp>3/}')
    expect(pose().elbow - before).toBeGreaterThan(2 * DEGREE)
    expect(gestures.splice(0)).toEqual(['start', { before: { elbow: before }, after: { elbow: pose().elbow } }])
  }
  const before = { elbow: pose().elbow }
  await commands.mouse([['move', ...along('elbow', 0.1)], ['down'], ['move', ...along('elbow', 0.2), 2]])
  expect(pose().elbow).toBeLessThan(0)
  await commands.mouse([['press', 'Escape'], ['move', ...along('elbow', 0.4), 2], ['up']])
  expect([pose().elbow, gestures.splice(0)]).toEqual([before.elbow, ['start', { before, after: before }]])
  await commands.mouse([['click', ...along('elbow', 0.1)]])
  expect(pose().elbow).toBeLessThan(0)
  expect(field('stuck').closest('.pickable-joint').textContent).toContain('cannot move: both limits are 0°')
})

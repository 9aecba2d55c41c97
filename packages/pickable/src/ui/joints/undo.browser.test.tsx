import { Joint } from 'react-three-pickable'
import { JointControls } from 'react-three-pickable/ui'
import { expect, it, onTestFinished, vi } from 'vitest'
import { commands, userEvent } from 'vitest/browser'
import { frames, mount } from '../../testing/stage.tsx'

const press = (...keys) => commands.mouse(keys.map((key) => ['press', key]))

/** How an app listens for Ctrl+Z, and what the joint holds after that key in the field, where 1 became 25. */
const APPS = {
  'with no undo': [{ takes: () => false }, 25],
  'that leaves fields alone': [{ takes: ({ target }) => !target.matches('input'), stops: true }, 25],
  'that leaves a field alone while it is typed in': [
    { takes: ({ target }) => !target.matches('[data-editing]'), stops: true },
    1,
  ],
  'that takes the key everywhere': [{ takes: () => true, stops: true }, 1],
  'that lets the browser undo as well': [{ takes: () => true }, 1],
}

it.each(Object.entries(APPS))('the field and the joint agree after Ctrl+Z in an app %s', async (_, [app, undone]) => {
  const steps = []
  const { store } = await mount(<Joint id="lift" type="prismatic" limits={[0, 100]} defaultValue={1} />, {
    layer: false,
    height: 20,
    panel: <JointControls style={{ width: 320 }} onGestureEnd={({ before }) => steps.push(before)} />,
  })
  const onKey = (event) => {
    if (!event.ctrlKey || event.key !== 'z' || !app.takes(event)) return
    if (app.stops) {
      event.preventDefault()
      event.stopPropagation()
    }
    store.getState().setPose(steps.pop() ?? {})
  }
  addEventListener('keydown', onKey, true)
  onTestFinished(() => removeEventListener('keydown', onKey, true))
  const field = await vi.waitUntil(() => document.querySelector('[role=spinbutton]'))
  const agreedAfter = async (...keys) => {
    await press(...keys)
    await frames(1)
    const { lift } = store.getState().pose
    expect(field.value, keys.join(' ')).toBe(String(lift))
    return lift
  }

  await userEvent.click(field)
  expect(await agreedAfter('Control+a', '2', '5', 'Enter')).toBe(25)
  expect(await agreedAfter('Control+z')).toBe(undone)
  await agreedAfter('Control+z')
  await agreedAfter('Control+Shift+Z')
  expect(await agreedAfter('Tab')).toBe(undone)

  await userEvent.click(field)
  expect(await agreedAfter('Control+a', '4', '0', 'Tab')).toBe(40)
  await agreedAfter('Control+z')

  await userEvent.click(field)
  expect(await agreedAfter('Control+a', '6', 'Enter', '7', 'Control+z')).not.toBe(67)
})

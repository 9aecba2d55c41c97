import { Vector3 } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { commands, page, userEvent } from 'vitest/browser'
import { objectOf } from '../actions/objects.ts'
import { gltf, STL, TRIANGLE, urdf } from '../testing/files.ts'
import { button, mountEditor } from '../testing/mountEditor.tsx'
import { nextFrame } from '../testing/pixels.ts'
import { downloadOf, eventually } from '../testing/waiting.ts'

const sample = async (path) => (await fetch(`/samples/${path}`)).blob()
const field = (name) => page.getByLabelText(name, { exact: true })
const type = async (name, text) => {
  await field(name).fill(text)
  await userEvent.keyboard('{Enter}')
}
const edits = ({ editor }) => editor.state.done.filter((step) => !step.isSelection).map(({ label }) => label)
const count = ({ data }, color) => {
  let found = 0
  for (let at = 0; at < data.length; at += 4) if (color.every((part, channel) => data[at + channel] === part)) found++
  return found
}
const OUTLINE = [0xff, 0x8a, 0x1f, 0xff]

/** A frame with two flaps of one name. In two seconds, its clip lifts the first by 2. */
const LIFT = {
  'lift.gltf': gltf({
    nodes: [
      { name: 'Frame', mesh: 0, children: [1, 2] },
      { name: 'Flap', mesh: 0, translation: [1.2, 0, 0] },
      { name: 'Flap', mesh: 0, translation: [-1.2, 0, 0] },
    ],
    animations: [
      { channels: [{ sampler: 0, target: { node: 1, path: 'translation' } }], samplers: [{ input: 1, output: 2 }] },
    ],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 0] },
      { bufferView: 0, byteOffset: 36, componentType: 5126, count: 2, type: 'SCALAR', min: [0], max: [2] },
      { bufferView: 0, byteOffset: 44, componentType: 5126, count: 2, type: 'VEC3' },
    ],
    bufferViews: [{ buffer: 0, byteLength: 68 }],
    buffers: [{ uri: 'frame.bin', byteLength: 68 }],
  }),
  'frame.bin': new Float32Array([...TRIANGLE, 0, 2, 1, 0, 0, 1, 2, 0]),
}

test('parts are scaled, typed and isolated, and a clip never becomes a placement', { timeout: 180_000 }, async () => {
  const app = await mountEditor()
  const { editor } = app
  await app.drop(LIFT)
  const flap = () => objectOf(editor.doc, 'lift/1')
  const middleOf = (id) => objectOf(editor.doc, id).localToWorld(new Vector3(0.3, 0.3, 0))
  await page.getByRole('row', { name: 'Flap (1)' }).click()
  await app.press('s')
  await app.drag(app.toScreen(app.centreOf('lift/1')), [40, -40])
  await eventually(() => flap().scale.x).toBeGreaterThan(1.2)
  await type('Scale Y', '1e-30')
  expect(editor.state.notices.at(-1).text).toMatch(/A scale must be between/)
  expect(flap().scale.y).toBe(flap().scale.x)
  await type('Position Z', '0.25')
  await type('Rotation Z', '10')
  expect(edits(app)).toEqual(['import', 'scale', 'move', 'rotate'])
  await app.press('Control+z')
  const placed = editor.doc.placements.get('lift/1')
  const standing = () => ({
    position: flap().position.toArray(),
    quaternion: flap().quaternion.toArray(),
    scale: flap().scale.toArray(),
  })
  await eventually(standing).toEqual(placed)

  await field('Time').fill('25')
  await eventually(() => flap().position.toArray()).toEqual([1, 0.5, 0])
  expect(field('Position Z').query()).toBeNull()
  await app.press('g')
  await app.drag(app.toScreen(app.centreOf('lift')), [-30, 0])
  await eventually(() => edits(app).length).toBe(4)
  await app.idle()
  expect([flap().position.toArray(), editor.doc.placements.get('lift/1')]).toEqual([[1, 0.5, 0], placed])
  const saved = await downloadOf(() => button('Save').click())
  await button('Stop').click()
  await eventually(standing).toEqual(placed)

  const rows = () =>
    page
      .getByRole('row')
      .elements()
      .flatMap((row) => row.ariaLabel ?? [])
  const drawn = async () => {
    const frame = await nextFrame(editor)
    return ['lift/0', 'lift/1', 'lift/2'].map((id) => frame.at(app.toScreen(middleOf(id)))[3] === 255)
  }
  await app.press('v')
  await app.press('i')
  await eventually(rows).toEqual(['lift', 'Frame', 'Flap (1)', 'Flap (2), hidden'])
  expect(await drawn()).toEqual([false, true, false])
  await button('Show Flap (2)').click()
  await eventually(drawn).toEqual([false, true, true])
  await button('Only part of Frame shows. Show all of it').click()
  await eventually(drawn).toEqual([true, true, true])
  await page.getByRole('row', { name: 'Flap (1)' }).hover()
  await button('Hide Flap (1)').click()
  await eventually(drawn).toEqual([true, false, true])
  expect(rows()).toEqual(['lift', 'Frame', 'Flap (1), hidden', 'Flap (2)'])

  await app.press('p')
  await app.drop({ [saved.name]: saved })
  await button('Discard the changes').click()
  await eventually(() => editor.state.playback).toBeNull()
  await app.idle()
  expect(standing()).toEqual(placed)
})

test('picks, hover and outlines follow a skin and a morph as they play', { timeout: 180_000 }, async () => {
  const app = await mountEditor()
  const { editor } = app
  await app.drop({ 'Fox.glb': await sample('gltf/Fox.glb') })
  await app.click(app.centreOf('fox').setY(400).lerp(app.centreOf('fox'), 0.8))
  await eventually(app.selected).toEqual([])
  const rest = await nextFrame(editor)
  await field('Clip').selectOptions('Run')
  await button('Play').click()
  await eventually(() => editor.state.playback.time).toBeGreaterThan(0)
  await field('Time').fill('60')
  const running = await nextFrame(editor)

  /** Well inside the fox in one frame, and well outside it in the other. */
  const onlyIn = (frame, other) => {
    const round = (x, y) => [-5, 0, 5].flatMap((across) => [-5, 0, 5].map((down) => [x + across, y + down]))
    for (let y = 200; y < 620; y += 3) {
      for (let x = 400; x < 860; x += 3) {
        if (round(x, y).every((point) => frame.at(point)[3] === 255 && other.at(point)[3] < 200)) return [x, y]
      }
    }
    throw new Error('The two frames show the same pose.')
  }
  const [reached, left] = [onlyIn(running, rest), onlyIn(rest, running)]
  const hovered = () => editor.doc.picking.getState().hovered?.id
  await commands.mouse([['click', ...reached]])
  await eventually(app.selected).toEqual([expect.stringMatching(/^fox\//)])
  const outlined = await nextFrame(editor)
  // Going up from that point, the outline comes where the running fox ends.
  let top = reached[1]
  while (running.at([reached[0], top])[3] === 255) top--
  expect([0, 1, 2, 3].map((step) => outlined.at([reached[0], top - step]))).toContainEqual(OUTLINE)
  await commands.mouse([['click', ...left]])
  await eventually(app.selected).toEqual([])

  // Under a still pointer, the hover comes and goes with the stride.
  await commands.mouse([['move', ...reached]])
  await eventually(hovered).toMatch(/^fox\//)
  await app.press('p')
  await eventually(hovered).toBeUndefined()
  await button('Stop').click()
  await app.idle()
  const stopped = await nextFrame(editor)
  expect(stopped.data.every((value, at) => value === rest.data[at])).toBe(true)

  await app.drop({ 'cube.glb': await sample('gltf/AnimatedMorphCube.glb') })
  const cube = app.boxOf('cube')
  await field('Time').fill('40')
  await eventually(() => app.boxOf('cube')).not.toEqual(cube)
  await button('Stop').click()
  await eventually(() => app.boxOf('cube')).toEqual(cube)
})

test(
  'a robot scales evenly, its target shows red out of reach, and the toolbars fit',
  { timeout: 180_000 },
  async () => {
    const app = await mountEditor()
    const { editor } = app
    await app.drop({ 'crane.urdf': urdf(), 'boom.stl': STL })
    await type('Scale X', '2')
    await eventually(() => objectOf(editor.doc, 'crane').scale.toArray()).toEqual([2, 2, 2])
    await page.getByRole('row', { name: 'luff' }).click()
    await app.press('f')
    await app.press('k')
    const RED = [0xe1, 0x1d, 0x48, 0xff]
    expect(count(await nextFrame(editor), RED)).toBe(0)
    const [x, y] = app.toScreen(app.centreOf('crane/luff'))
    await commands.mouse([['move', x, y], ['down'], ['move', x + 200, y - 150, 2]])
    // Opaque, so it is the same over a light page and a dark one.
    await eventually(async () => count(await nextFrame(editor), RED)).toBeGreaterThan(1000)
    await commands.mouse([['up']])

    const { innerWidth, innerHeight } = window
    onTestFinished(() => page.viewport(innerWidth, innerHeight))
    await app.press('c')
    for (const size of [
      [390, 720],
      [700, 320],
    ]) {
      await page.viewport(...size)
      await app.idle()
      const [tools, actions] = [...document.querySelectorAll('.toolbar')]
      for (const bar of [tools, actions]) expect(bar.scrollWidth).toBe(bar.clientWidth)
      expect(actions.getBoundingClientRect().top - tools.getBoundingClientRect().bottom).toBeGreaterThan(100)
      await expect.element(button('Flip')).toBeVisible()
    }
  },
)

test('a number typed for several things is one undo step', { timeout: 180_000 }, async () => {
  const app = await mountEditor()
  await app.drop(LIFT)
  const places = () => ['lift/1', 'lift/2'].map((id) => objectOf(app.editor.doc, id).position.toArray().join())
  await page.getByRole('row', { name: 'Flap (1)' }).click()
  await page.getByRole('row', { name: 'Flap (2)' }).click({ modifiers: ['Shift'] })
  await expect.element(page.getByRole('group', { name: '2 selected' })).toBeVisible()
  await expect.element(field('Position X')).toHaveAttribute('placeholder', 'mixed')
  await type('Position Y', '0.5')
  await eventually(places).toEqual(['1.2,0.5,0', '-1.2,0.5,0'])
  await expect.element(field('Position Y')).toHaveValue('0.5')
  expect(edits(app)).toEqual(['import', 'move'])
  await app.press('Control+z')
  await eventually(places).toEqual(['1.2,0,0', '-1.2,0,0'])
  await expect.element(field('Position Y')).toHaveValue('0')
  await app.press('Control+Shift+z')
  await eventually(places).toEqual(['1.2,0.5,0', '-1.2,0.5,0'])
})

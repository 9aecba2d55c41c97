import { AnimationMixer, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { commands, page } from 'vitest/browser'
import { objectOf } from './actions/objects.ts'
import { toggleHidden } from './actions/selection.ts'
import { button, mountEditor } from './testing/mountEditor.tsx'
import { downloadOf, eventually } from './testing/waiting.ts'

const sample = async (path) => ({ [path.split('/').at(-1)]: await (await fetch(`/samples/${path}`)).blob() })
const row = (name) => page.getByRole('row').getByText(name, { exact: true })
const texts = (selector) => () => Array.from(document.querySelectorAll(selector), (one) => one.textContent)
const [rulers, figures] = [texts('.rulers output'), texts('.measurements strong')]

/** Each of x, y and z is 0 for the box's least side, or 1 for its greatest. */
const cornerOf = (box, ...sides) =>
  box
    .getSize(new Vector3())
    .multiply(new Vector3(...sides))
    .add(box.min)

/** A few pixels off, as a hand is. */
function near(app, point) {
  const [x, y] = app.toScreen(point)
  return [x + 3, y - 3]
}

async function measure(app, ...points) {
  const count = app.editor.doc.measurements.length
  await commands.mouse(points.map((point) => ['click', ...near(app, point)]))
  await eventually(() => app.editor.doc.measurements.length).toBe(count + 1)
}

test('measuring corners, at any size', { timeout: 180_000 }, async () => {
  const app = await mountEditor()
  const { editor } = app
  await app.drop(await sample('gltf/BoxInterleaved.glb'))
  const cube = app.boxOf('boxinterleaved')
  await button('Measure').click()
  await commands.mouse([['move', ...near(app, cornerOf(cube, 0, 1, 1))]])
  await eventually(() => editor.state.aim?.snap?.kind).toBe('vertex')
  expect(editor.state.aim.point.distanceTo(cornerOf(cube, 0, 1, 1))).toBeCloseTo(0, 6)
  await commands.mouse([['move', ...near(app, cornerOf(cube, 0.5, 1, 1))]])
  await eventually(() => editor.state.aim?.snap?.kind).toBe('midpoint')
  expect(editor.state.aim.point.distanceTo(cornerOf(cube, 0.5, 1, 1))).toBeCloseTo(0, 6)
  // A miss and the first point again come between the two.
  const [start, miss] = [cornerOf(cube, 0, 1, 1), cornerOf(cube, -0.5, 0.5, 1)]
  await measure(app, start, miss, start, cornerOf(cube, 1, 1, 1))
  await measure(app, start, cornerOf(cube, 1, 0, 0))
  await eventually(rulers).toEqual(['1', '1.732'])
  expect(figures()).toEqual(['1', '1.732'])

  await app.click(start)
  await eventually(() => editor.state.anchor).not.toBeNull()
  await app.press('Escape')
  await app.idle()
  expect([editor.state.anchor, app.selected()]).toEqual([null, ['boxinterleaved']])
  await button('Delete measurement 1').click()
  await app.press('Backspace')
  expect([rulers(), figures()]).toEqual([['1.732'], ['1.732']])
  await app.press('Control+z')
  await eventually(figures).toEqual(['1', '1.732'])

  const { view } = editor.viewpoint
  await app.drop(await sample('awkward/beam.gltf'))
  await measure(app, cornerOf(app.boxOf('beam'), 0, 1, 1), cornerOf(app.boxOf('beam'), 1, 1, 1))
  await eventually(() => figures()[2]).toBe('12345')
  await app.press('Control+z')
  await app.press('Control+z')
  expect(editor.viewpoint.camera.position.distanceTo(new Vector3(...view.position))).toBeCloseTo(0)
  expect(app.selected()).toEqual(['boxinterleaved'])

  await app.drop(await sample('awkward/tiny.gltf'))
  await measure(app, cornerOf(app.boxOf('tiny/1'), 0, 1, 1), cornerOf(app.boxOf('tiny/1'), 1, 1, 1))
  await eventually(() => figures()[2]).toBe('0.0002')

  // The view before this import is of the place where a deleted thing was.
  await app.press('Delete')
  await app.drop(await sample('awkward/beam.gltf'))
  await app.press('Control+z')
  expect(editor.viewpoint.target.distanceTo(app.centreOf('boxinterleaved'))).toBeCloseTo(0)
})

test('a box takes enclosed parts, and rulers hide and move with theirs', { timeout: 180_000 }, async () => {
  const app = await mountEditor()
  const { editor } = app
  await app.drop(await sample('awkward/housing.gltf'))
  const [housing, gear, bolt] = [0, 1, 2].map((node) => `housing/${node}`)
  const boxed = async (expected) => {
    await app.drag([275, 150], [710, 490])
    await eventually(() => app.selected().toSorted()).toEqual(expected)
  }
  await button('Box select').click()
  await boxed([housing, bolt])
  await page.getByRole('checkbox', { name: /enclosed/ }).click()
  await boxed([housing, gear, bolt])
  await row('Bolt').click()
  await app.press('h')
  await boxed([housing, gear])
  expect(app.steps()).toEqual(['import', 'selection', 'selection', 'selection', 'hide', 'selection'])
  await app.press('Control+z')
  await app.press('Control+z')
  expect(app.selected()).toEqual([bolt])

  await app.press('m')
  await measure(app, cornerOf(app.boxOf(bolt), 0, 1, 1), cornerOf(app.boxOf(bolt), 1, 1, 1))
  for (const [name, key, shown] of [
    ['Bolt', 'h', []],
    ['housing', 'h', []],
    ['Housing', 'i', []],
    ['housing', 'i', ['0.3']],
  ]) {
    await row(name).click()
    await app.press(key)
    await eventually(() => [rulers(), figures()]).toEqual([shown, ['0.3']])
    await app.press(key)
    await eventually(rulers).toEqual(['0.3'])
  }

  await app.drop(await sample('gltf/Fox.glb'))
  const fox = editor.doc.things[1]
  const skin = fox.root.getObjectByProperty('isSkinnedMesh', true)
  const vertexAt = (index) => skin.localToWorld(skin.getVertexPosition(index, new Vector3()))
  const all = [...Array(skin.geometry.attributes.position.count).keys()]
  const furthest = (axis) => all.reduce((best, at) => (vertexAt(at)[axis] > vertexAt(best)[axis] ? at : best))
  const ends = [furthest('y'), furthest('z')]
  const apart = () => vertexAt(ends[0]).distanceTo(vertexAt(ends[1]))
  for (const end of ends) await app.click(vertexAt(end))
  await eventually(() => Number(figures()[1])).toBeCloseTo(apart(), 2)
  const still = vertexAt(ends[1])
  const mixer = new AnimationMixer(fox.root)
  mixer.clipAction(fox.clips[0]).play()
  mixer.setTime(1)
  editor.viewpoint.onJump()
  await app.idle()
  expect(vertexAt(ends[1]).distanceTo(still)).toBeGreaterThan(2)
  const [x, y] = app.toScreen(vertexAt(ends[1]))
  const offset = () => {
    const dot = document.querySelectorAll('.rulers > div:nth-child(2) circle')[1].getBoundingClientRect()
    return Math.hypot(dot.x + dot.width / 2 - x, dot.y + dot.height / 2 - y)
  }
  await eventually(offset).toBeLessThan(1)
})

const CRANE = `<robot name="crane">
  <link name="base"><visual><geometry><box size="0.4 0.4 0.2"/></geometry></visual></link>
  <link name="boom"><visual><origin xyz="0 0 0.6"/><geometry><box size="0.2 0.2 1"/></geometry></visual></link>
  <joint name="luff" type="revolute">
    <parent link="base"/><child link="boom"/><axis xyz="0 1 0"/><limit lower="-1" upper="1"/>
  </joint>
</robot>`

test('the panels follow the robot and the patch that were last touched', { timeout: 180_000 }, async () => {
  const app = await mountEditor()
  const { editor } = app
  await app.drop({ 'crane.urdf': CRANE })
  // An edit made before the second one has been put in its place.
  const stop = editor.store.subscribe(({ done }) => {
    if (done.length < 2) return
    stop()
    queueMicrotask(() => toggleHidden(editor))
  })
  await app.drop({ 'crane.urdf': CRANE })
  const [first, second] = editor.doc.things
  expect(app.steps()).toEqual(['import', 'import', 'hide'])
  await button('Undo').click()
  expect(app.boxOf(second.id).min.y).toBeCloseTo(0)
  const angles = () => [first, second].map(({ id }) => app.pose()[`${id}/luff`])
  const exported = () => downloadOf(() => button('Export pose').click())

  await button('Pose a joint').click()
  await app.drag(app.toScreen(app.centreOf(`${first.id}/luff`)), [-40, 0])
  await eventually(app.selected).toEqual([first.id])
  const file = await exported()
  expect(angles()[0]).not.toBe(0)
  expect([file.name, JSON.parse(await file.text())]).toEqual(['crane.pose.json', { luff: angles()[0] }])

  await app.press('Escape')
  await app.press('k')
  await app.drag(app.toScreen(app.centreOf(`${second.id}/luff`)), [40, 0])
  await eventually(() => angles()[1]).toBeGreaterThan(0)
  expect((await exported()).name).toBe('crane (2).pose.json')
  const before = angles()
  await app.drop({ [file.name]: file })
  expect(angles()).toEqual([before[0], before[0]])

  await app.press('Control+a')
  for (const control of [page.getByRole('slider', { name: 'luff' }), button('Export pose')]) {
    control.element().focus()
    await app.press('Backspace')
    await app.press('Delete')
    expect(editor.doc.things).toEqual([first, second])
  }
  await button('Add voxels').click()
  await app.press('Backspace')
  expect(editor.doc.things).toEqual([])

  await button('New patch').click()
  await app.idle()
  await button('New patch').click()
  await app.idle()
  const [patch] = editor.doc.things
  // All but one voxel, which is removed by hand.
  patch.grid.fill([0, 0, 0], [15, 0, 15], 0)
  patch.grid.set(15, 0, 8, 1)
  const at = (...place) => objectOf(editor.doc, patch.id).localToWorld(new Vector3(...place))
  await app.press('2')
  await app.click(at(15.5, 1, 8.5))
  await expect.element(page.getByText('Voxels has no voxels.')).toBeVisible()
  await app.press('1')
  await app.click(at(14.5, 0, 10.5))
  await expect.element(page.getByText('Voxels has 1 voxel.')).toBeVisible()
  expect(patch.palette[patch.grid.get(14, 0, 10)]).toBe(editor.state.brush)
  await app.press('Control+z')
  await expect.element(page.getByText('Voxels has no voxels.')).toBeVisible()
})

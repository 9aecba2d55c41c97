import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { commands, page, userEvent } from 'vitest/browser'
import { objectOf } from './actions/objects.ts'
import { button, mountEditor } from './testing/mountEditor.tsx'
import { downloadOf, eventually } from './testing/waiting.ts'

const sample = async (path) => (await fetch(`/samples/${path}`)).blob()
const row = (name) => page.getByRole('row').getByText(name, { exact: true })

async function folder(path) {
  const names = await commands.listSamples(path)
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await sample(`${path}/${name}`)])))
}

test('inspecting an assembly', { timeout: 180_000 }, async () => {
  const app = await mountEditor()
  const { editor } = app
  await app.choose('Open', new File([await sample('gltf/AlphaBlendModeTest.glb')], 'panels.glb'))
  expect(app.selected()).toEqual(['panels'])
  const idOf = (name) => `panels/${[...editor.doc.things[0].parts].find(([, { label }]) => label === name)[0]}`
  const [opaque, blend] = [idOf('TestOpaque'), idOf('TestBlend')]

  await app.click(app.centreOf(opaque))
  await eventually(app.selected).toEqual([opaque])
  for (const hide of [
    () => app.press('h'),
    () =>
      row('TestOpaque')
        .hover()
        .then(() => button('Hide TestOpaque').click()),
  ]) {
    await hide()
    await app.click(app.centreOf(opaque))
    await eventually(app.selected).not.toContain(opaque)
    // The click, and then the hiding.
    await app.press('Control+z')
    expect(app.selected()).toEqual([opaque])
    await app.press('Control+z')
    await app.press('Escape')
    await eventually(app.selected).toEqual([])
    await app.click(app.centreOf(opaque))
    await eventually(app.selected).toEqual([opaque])
  }

  await row('TestBlend').click()
  expect(app.selected()).toEqual([blend])
  await app.press('i')
  await app.press('b')
  await app.press('Escape')
  await eventually(app.selected).toEqual([])
  await app.drag([275, 140], [710, 500])
  await eventually(app.selected).toEqual([blend])
  await app.press('i')
  await app.drag([275, 140], [710, 500])
  await eventually(app.selected).toEqual(expect.arrayContaining([opaque, blend]))

  await row('TestOpaque').click()
  await app.press('f')
  const start = app.centreOf(opaque)
  expect(editor.viewpoint.target.distanceTo(start)).toBeCloseTo(0)

  await app.press('m')
  await app.click(start.clone().setY(start.y - 0.5))
  await app.click(start.clone().setY(start.y + 0.5))
  await eventually(() => Number(document.querySelector('.rulers output')?.textContent)).toBeCloseTo(1, 1)

  await app.press('g')
  const { view } = editor.viewpoint
  await app.drag(app.toScreen(start), [80, 0], ['press', 'Escape'])
  await eventually(() => app.centreOf(opaque)).toEqual(start)
  await app.idle()
  await app.drag(app.toScreen(start), [80, 0])
  await eventually(() => app.centreOf(opaque).x).toBeGreaterThan(start.x + 0.2)
  expect(editor.viewpoint.target.toArray()).toEqual(view.target)
  expect(editor.viewpoint.camera.position.distanceTo(new Vector3(...view.position))).toBeCloseTo(0)
  expect(app.selected()).toEqual([opaque])
  expect(app.steps().filter((label) => label !== 'selection')).toEqual([
    'import',
    'isolate',
    'end of isolation',
    'measure',
    'move',
  ])
  await app.press('Control+z')
  await eventually(() => app.centreOf(opaque).distanceTo(start)).toBeCloseTo(0)
  await app.press('Control+Shift+z')
  await eventually(() => app.centreOf(opaque).x).toBeGreaterThan(start.x + 0.2)

  await app.press('r')
  const [centre, upright] = [app.centreOf(opaque), objectOf(editor.doc, opaque).quaternion.clone()]
  await app.drag(app.toScreen(centre), [60, 0])
  await eventually(() => objectOf(editor.doc, opaque).quaternion.angleTo(upright)).toBeGreaterThan(0.1)
  expect(app.centreOf(opaque).distanceTo(centre)).toBeCloseTo(0)

  await app.press('Delete')
  expect(editor.doc).toMatchObject({ things: [], measurements: [] })
  await app.press('Control+z')
  await app.idle()
  expect(app.centreOf(opaque).x).toBeGreaterThan(start.x + 0.2)
})

test('turning a part of a stretched one', { timeout: 180_000 }, async () => {
  const database = crypto.randomUUID()
  let app = await mountEditor(database)
  await button('New').click()
  await app.drop({ 'stretch.gltf': await sample('awkward/stretch.gltf') })
  // From one corner of the block: its three edges, and the diagonal that shows any skew.
  const corners = () => {
    const block = objectOf(app.editor.doc, 'stretch/1')
    const local = [
      [0, 0, 0],
      [0.5, 0, 0],
      [0, 0.5, 0],
      [0, 0, 0.5],
      [0.5, 0.5, 0.5],
    ]
    return local.map((corner) => block.localToWorld(new Vector3(...corner)))
  }
  const distanceFrom = (earlier) => Math.max(...corners().map((corner, at) => corner.distanceTo(earlier[at])))
  const rest = corners()

  await row('Block').click()
  await app.press('r')
  await app.drag(app.toScreen(app.centreOf('stretch/1')), [50, 20])
  await app.idle()
  const turned = corners()
  expect(distanceFrom(rest)).toBeGreaterThan(0.3)
  const lengths = turned.slice(1).map((corner) => corner.distanceTo(turned[0]))
  expect(lengths).toEqual([2, 0.5, 0.5, Math.sqrt(4.5)].map((length) => expect.closeTo(length, 6)))

  await app.press('Control+z')
  await eventually(() => distanceFrom(rest)).toBeCloseTo(0, 6)
  await app.press('Control+y')
  await eventually(() => distanceFrom(turned)).toBeCloseTo(0, 6)
  const saved = await downloadOf(() => app.press('Control+s'))
  await eventually(() => app.editor.state.storage).toBe('stored')
  app.close()

  app = await mountEditor(database)
  expect(distanceFrom(turned)).toBeCloseTo(0, 6)
  await button('New').click()
  await app.drop({ [saved.name]: saved })
  expect(distanceFrom(turned)).toBeCloseTo(0, 6)
})

test('posing a robot', { timeout: 180_000 }, async () => {
  const app = await mountEditor()
  const { editor } = app
  await app.drop(await folder('urdf/T12'))
  expect(editor.state.notices.map(({ text }) => text)).toEqual(['Not used: LICENSE.'])
  expect(app.boxOf('t12').min.y).toBeCloseTo(0)
  const rest = app.pose()
  expect(Object.keys(rest)).toHaveLength(36)
  const moved = () => Object.keys(rest).filter((key) => app.pose()[key] !== rest[key])

  const legs = [1, 2, 3, 4, 5, 6].map((leg) => ({
    leg,
    distance: app.centreOf(`t12/AP${leg}`).distanceTo(editor.viewpoint.camera.position),
  }))
  const { leg } = legs.toSorted((a, b) => a.distance - b.distance)[0]
  await app.press('j')
  await app.drag(app.toScreen(app.centreOf(`t12/AR${leg}`)), [40, -30])
  expect(moved()).toHaveLength(1)
  await app.press('Control+z')
  expect(moved()).toEqual([])

  await app.press('k')
  editor.doc.picking.getState().select(`t12/AR${leg}`)
  await app.idle()
  const foot = app.centreOf(`t12/AR${leg}`)
  const [x, y] = app.toScreen(foot)
  await app.drag([x, y], [0, -40])
  expect(moved().length).toBeGreaterThan(1)
  expect(Math.abs(app.toScreen(app.centreOf(`t12/AR${leg}`))[1] - (y - 40))).toBeLessThan(8)
  expect(app.steps()).toEqual(['import', 'selection', 'pose'])

  const reached = app.pose()
  const file = await downloadOf(() => button('Export pose').click())
  expect(JSON.parse(await file.text())[`KP${leg}`]).toBe(reached[`t12/KP${leg}`])
  await button('Reset all').click()
  expect(moved()).toEqual([])
  await app.choose('Import pose', file)
  expect(app.pose()).toEqual(reached)
  expect(app.steps()).toEqual(['import', 'selection', 'pose', 'pose', 'pose'])

  await app.drop({ 'degrees.json': '{ "KP1": 90, "tail": 1 }' })
  await expect.element(page.getByText(/no such joint to set: tail\. Held at their limits: KP1/)).toBeVisible()
  await app.drop({ 'other.json': '{ "tail": 1 }' })
  await expect.element(page.getByRole('alert')).toHaveTextContent('other.json: It names no joint of T12')
})

test('building with voxels', { timeout: 180_000 }, async () => {
  const app = await mountEditor()
  await app.drop({ 'tree.vox': await sample('vox/obj_tree1.vox') })
  const [patch] = app.editor.doc.things
  const { grid } = patch
  const [count, original] = [grid.count, grid.toJSON()]
  let top
  grid.forEach((...cell) => (top = top?.[1] >= cell[1] ? top : cell.slice(0, 3)))
  const above = [top[0], top[1] + 1, top[2]]
  const topFace = (cell) =>
    objectOf(app.editor.doc, 'tree').localToWorld(new Vector3(...cell).add({ x: 0.5, y: 1, z: 0.5 }))

  await button('Add voxels').click()
  await button('Colour #3b82f6').click()
  await app.click(topFace(top))
  await eventually(() => patch.palette[grid.get(...above)]).toBe('#3b82f6')
  await app.press('3')
  await button('Colour #f7d548').click()
  await app.click(topFace(above))
  await eventually(() => patch.palette[grid.get(...above)]).toBe('#f7d548')
  await app.press('2')
  await app.click(topFace(above))
  await eventually(() => grid.count).toBe(count)
  await app.click(topFace(top))
  await eventually(() => grid.get(...top)).toBe(0)

  await userEvent.keyboard('{Control>}zzzz{/Control}')
  expect(grid.toJSON()).toEqual(original)
  await userEvent.keyboard('{Control>}yy{/Control}')
  const saved = await downloadOf(() => app.press('Control+s'))
  await button('New').click()
  await app.drop({ [saved.name]: saved })
  const [opened] = app.editor.doc.things
  expect(opened).not.toBe(patch)
  expect(opened.grid.toJSON()).toEqual(grid.toJSON())
  expect(opened.palette[opened.grid.get(...above)]).toBe('#f7d548')
})

import { positionOf } from 'react-three-pickable'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { page, userEvent } from 'vitest/browser'
import { objectOf } from '../actions/objects.ts'
import { changeSection, cutAcross } from '../actions/section.ts'
import { hasUnsavedChanges } from '../document/unsaved.ts'
import { unzip, zip } from '../document/zip.ts'
import { urdf } from '../testing/files.ts'
import { button, mountEditor } from '../testing/mountEditor.tsx'
import secondUrl from '../testing/version-2-rulers.pickable?url'
import fourthUrl from '../testing/version-4.pickable?url'
import { eventually } from '../testing/waiting.ts'

const LONG = { timeout: 120_000 }
const sample = async (path) => ({ [path.split('/').at(-1)]: await (await fetch(`/samples/${path}`)).blob() })
const labels = () => [...document.querySelectorAll('.rulers output')]

test('stored rulers on morphs are where their files say, and their labels keep apart', LONG, async () => {
  const app = await mountEditor()
  const { editor } = app
  for (const url of [secondUrl, fourthUrl]) {
    await app.drop({ 'sail.pickable': await (await fetch(url)).blob() })
    // The sail has a line before its mesh. The morph lifts the corners by 0, 2 and 4: half of that, and a quarter on the flag.
    const ends = editor.doc.measurements.flatMap(({ from, to }) => [from, to])
    expect(ends.map((end) => positionOf(editor.doc.picking, end).toArray())).toEqual([
      [0, 1, 2],
      [2.5, 0.5, 0.75],
      [0, 0, 0],
      [2, 0, 0],
    ])
    expect(ends[0].object).toBe(1)
    await eventually(() => labels().map((label) => label.textContent)).toEqual(['2.839', '2'])
  }
  const [{ from, to }] = editor.doc.measurements
  editor.commit('measure', {
    ...editor.doc,
    measurements: [
      { from, to },
      { from: to, to: from },
      { from, to },
    ],
  })
  await eventually(() => labels().map((label) => label.textContent)).toEqual(['2.839', '2.839', '2.839'])
  const boxes = labels()
    .map((label) => label.getBoundingClientRect())
    .toSorted((a, b) => a.top - b.top)
  expect([boxes[0].bottom <= boxes[1].top, boxes[1].bottom <= boxes[2].top]).toEqual([true, true])
})

test("a stored ruler on a robot's morph finds its mesh among those of the next links", LONG, async () => {
  const archive = await unzip(await (await fetch(secondUrl)).blob())
  const json = JSON.parse(await archive.get('document.json').text())
  const files = [...json.things[0].files, { path: 'crane.urdf', stored: 'crane.urdf' }]
  json.things = [{ kind: 'robot', id: 'crane', name: 'crane', entry: 'crane.urdf', files }]
  json.pose = { 'crane/luff': 0 }
  // The boom's two meshes come first, then the sail of the base.
  const face = { mesh: 2, vertices: [0, 1, 2], weights: [0, 0, 1] }
  json.measurements = [
    { from: { id: 'crane/base', point: [0, 0, 0] }, to: { id: 'crane/base', point: [0, 0, 1], face } },
  ]
  archive.set('crane.urdf', new Blob([urdf('sail.gltf').replace(/<box .*?>/, '<mesh filename="sail.gltf"/>')]))
  archive.set('document.json', new Blob([JSON.stringify(json)]))
  const app = await mountEditor()
  await app.drop({ 'crane.pickable': await zip(archive) })
  await eventually(() => labels().map((label) => label.textContent)).toEqual(['2.236'])
  expect(app.editor.doc.measurements[0].to).toMatchObject({ id: 'crane/base', object: 1 })
  expect(hasUnsavedChanges(app.editor.doc)).toBe(false)
})

test('the plane is typed and dragged, spans what is shown, and says what it has cut away', LONG, async () => {
  const app = await mountEditor()
  const { editor } = app
  const select = (id) => editor.doc.picking.getState().select(id)
  const position = () => editor.state.section.position
  await app.drop(await sample('awkward/housing.gltf'))
  const [housing, bolt] = [app.boxOf('housing/0'), app.boxOf('housing/2')]
  await app.press('c')
  await button('Cut across X').click()
  const field = page.getByRole('textbox', { name: 'Cut at X' })
  await field.fill('0,125')
  await userEvent.keyboard('{Enter}')
  for (const refused of ['1.2.3', '12,345']) {
    await field.fill(refused)
    await userEvent.keyboard('{Enter}')
    await expect.element(page.getByRole('alert')).toHaveTextContent('Type a number')
    await userEvent.keyboard('{Escape}')
  }
  expect(position()).toBe(0.125)
  field.element().blur()
  await app.idle()

  const onArrow = editor.viewpoint.target.clone().setX(0.125 + editor.viewpoint.distance / 28)
  const [from, to] = [app.toScreen(onArrow), app.toScreen(onArrow.clone().setX(onArrow.x - 0.3))]
  await app.drag(from, [to[0] - from[0], to[1] - from[1]])
  await eventually(position).toBeCloseTo(-0.175, 1)

  const { view } = editor.viewpoint
  select('housing/2')
  await app.press('f')
  await expect.element(page.getByText('The selection is cut away by the section plane.')).toBeVisible()
  expect(editor.viewpoint.view).toEqual(view)
  await app.press('h')
  await app.press('i')
  await expect.element(page.getByText('The selection is hidden. Show it before you isolate it.')).toBeVisible()
  expect(editor.doc.isolated).toEqual([])
  await page.getByRole('slider').fill('200')
  expect(position()).toBeCloseTo(housing.max.x)
  await app.press('h')
  await app.press('i')
  await page.getByRole('slider').fill('0')
  expect(position()).toBeCloseTo(bolt.min.x)
})

test('the voxel tools edit the cell that a cut face runs through', LONG, async () => {
  const app = await mountEditor()
  const { editor } = app
  await button('Add voxels').click()
  await button('New patch').click()
  await app.idle()
  const [{ id, grid }] = editor.doc.things
  // It reaches into several chunks.
  grid.fill([-4, 0, -4], [15, 5, 15], 1)
  const at = (...place) => objectOf(editor.doc, id).localToWorld(new Vector3(...place))
  const cutAt = async (y) => {
    cutAcross(editor, 'y')
    changeSection(editor, { position: at(0, y, 0).y })
    await app.idle()
  }
  for (const [x, y, layer] of [
    [2, 3.2, 3],
    [5, 3.8, 3],
    [8, 3, 2],
  ]) {
    await cutAt(y)
    await app.press('2')
    const { count } = grid
    await app.click(at(x + 0.5, y, 8.5))
    await eventually(() => grid.count).toBe(count - 1)
    expect(grid.get(x, layer, 8)).toBe(0)
  }
  await cutAt(5.5)
  await app.press('1')
  await app.click(at(11.5, 5.5, 8.5))
  await app.press('3')
  await app.click(at(11.5, 5.5, 8.5))
  await eventually(() => grid.get(11, 5, 8)).not.toBe(1)
  expect(grid.get(11, 6, 8)).toBe(0)
})

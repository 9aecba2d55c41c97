import { boundsOf, listPickables } from 'react-three-pickable'
import { Box3, Vector3 } from 'three'
import { expect, onTestFinished, test } from 'vitest'
import { cdp, commands, page } from 'vitest/browser'
import { objectOf } from '../actions/objects.ts'
import { openFiles } from '../actions/openFiles.ts'
import { dataUrl, gltf, ktx2, meshoptFiles, OBJ, STL, textured, TRIANGLE, urdf } from '../testing/files.ts'
import { button, mountEditor } from '../testing/mountEditor.tsx'
import firstFixture from '../testing/version-1.pickable?url'
import { eventually } from '../testing/waiting.ts'

const blobAt = async (url) => (await fetch(url)).blob()
const noticesOf = ({ editor }) => editor.state.notices.map(({ text }) => text).join(' ')
const pointOf = ({ editor }, id, ...point) => objectOf(editor.doc, id).localToWorld(new Vector3(...point))

/** The page as it is shown: the pixels of a square round a point of the world. */
async function screenOf(app) {
  const base64 = await page.screenshot({ save: false })
  const image = await createImageBitmap(await blobAt(`data:image/png;base64,${base64}`))
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  return (point, reach = 0) => {
    const [x, y] = app.toScreen(point).map(Math.floor)
    const { data } = context.getImageData(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1)
    return Array.from({ length: data.length / 4 }, (_, at) => [...data.subarray(4 * at, 4 * at + 3)])
  }
}

async function lookAt(app, target, offset) {
  app.editor.doc.picking.getState().select([])
  app.editor.viewpoint.view = { target: target.toArray(), position: new Vector3(...offset).add(target).toArray() }
  await app.idle()
}

test('the parts in the scene are those that a stored document may name', async () => {
  const app = await mountEditor()
  await app.drop({ 'a.pickable': await blobAt(firstFixture) })
  const flags = { KHR_node_selectability: { selectable: false } }
  await app.drop({
    'odd.gltf': gltf({
      extensionsUsed: Object.keys(flags),
      scenes: [{ nodes: [1, 3] }],
      nodes: [
        { mesh: 0, extensions: flags },
        { children: [0, 2] },
        { name: 'Empty', extensions: flags },
        { name: 'a/b', mesh: 0 },
      ],
    }),
    'frame.bin': TRIANGLE,
    'cut.obj': OBJ.replaceAll('Plate', '1/4').replace('o Lid', 'o'),
    'fox.glb': await blobAt('/samples/gltf/Fox.glb'),
    'cubes.glb': await blobAt('/samples/gltf/SimpleInstancing.glb'),
    'features.gltf': await blobAt(`/samples/features/${(await commands.listSamples('features'))[0]}`),
  })
  const { things, picking } = app.editor.doc
  const mounted = listPickables(picking)
  const keysOf = (thing) =>
    mounted
      .filter(({ id }) => id.startsWith(`${thing}/`))
      .map(({ id }) => id.slice(thing.length + 1))
      .toSorted()
  expect(['frame', 'plates', 'odd', 'cut', 'fox'].map(keysOf)).toEqual([
    ['0', '1'],
    ['Lid#1', 'Plate#1', 'Plate#2'],
    ['0', '1', '3'],
    ['#1', '1/4#1', '1/4#2'],
    ['1'],
  ])
  for (const { id, parts } of things.filter(({ kind }) => kind === 'model')) {
    expect(keysOf(id)).toEqual([...parts.keys()].toSorted())
    for (const [key, { object, label }] of parts) {
      const info = mounted.find((each) => each.id === `${id}/${key}`)
      expect([info.object === object, info.data, !!info.indexed, !!info.disabled]).toEqual([
        true,
        { name: label },
        false,
        false,
      ])
    }
  }
  expect(objectOf(app.editor.doc, 'frame/1').position.toArray()).toEqual([1.5, 0.25, 0])
})

test('a KTX2 texture shows its colours, in a model and a robot, and from behind', async () => {
  const app = await mountEditor()
  const embedded = JSON.parse(textured([{ bufferView: 1, mimeType: 'image/ktx2' }], { ktx2: 0 }))
  embedded.bufferViews.push({ buffer: 1, byteLength: ktx2.size })
  embedded.buffers.push({ uri: dataUrl(await ktx2.arrayBuffer()), byteLength: ktx2.size })
  await app.drop({ 'sign.gltf': JSON.stringify(embedded) })
  const link = (name, file, origin) =>
    `<link name="${name}"><visual><origin ${origin}/><geometry><mesh filename="${file}"/></geometry></visual></link>`
  await app.drop({
    'bot.urdf': `<robot name="bot">${link('base', 'face.gltf', `rpy="${Math.PI / 2} 0 0"`)}${link('tip', 'packed.gltf', '')}
      <joint name="weld" type="fixed"><parent link="base"/><child link="tip"/></joint></robot>`,
    'face.gltf': textured([{ uri: 'face.ktx2' }], { ktx2: 0 }),
    'face.ktx2': ktx2,
    ...(await meshoptFiles()),
  })
  expect(noticesOf(app)).not.toContain('without')
  expect(app.boxOf('bot/weld').isEmpty()).toBe(false)
  await button('Dismiss').click()

  const halves = [0.25, 0.75].flatMap((x) => [pointOf(app, 'sign/0', x, 0.6, 0), pointOf(app, 'bot', x, 0, 0.6)])
  const [red, blue] = [
    [230, 40, 20],
    [20, 90, 220],
  ].map((color) => color.map((value) => expect.closeTo(value, -1.3)))
  for (const side of [1, -1]) {
    await lookAt(app, halves[0].clone().lerp(halves[3], 0.5), [0, 0.5, 5 * side])
    const pixelsAt = await screenOf(app)
    expect(halves.flatMap((point) => pixelsAt(point))).toEqual([red, red, blue, blue])
  }
  await app.click(halves[0])
  await eventually(app.selected).toEqual(['sign/0'])
  await app.click(halves[1])
  await eventually(app.selected).toEqual(['bot/base'])
})

test('white lines and points stand out from both backgrounds', async () => {
  const setTheme = (value) =>
    cdp().send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value }] })
  onTestFinished(() => setTheme('light'))
  const app = await mountEditor()
  await app.drop({ 'modes.gltf': await blobAt('/samples/gltf/MeshPrimitiveModes.gltf') })
  await lookAt(app, app.centreOf('modes'), [0, 0, 16])
  // The middle vertex of the points, and that of the lines.
  const points = ['modes/0', 'modes/1'].map((id) => pointOf(app, id, 0, 0, 0))
  for (const theme of ['light', 'dark']) {
    await setTheme(theme)
    await app.idle()
    const pixelsAt = await screenOf(app)
    for (const point of points) {
      const greens = pixelsAt(point, 6).map(([, green]) => green)
      expect(Math.max(...greens) - Math.min(...greens), theme).toBeGreaterThan(120)
    }
  }
})

test('iCub comes up whole once its meshes are turned, on the ground and in its pose', async () => {
  const folder = 'awkward/icub_description'
  const names = await commands.listSamples(folder)
  const files = new Map(
    await Promise.all(names.map(async (name) => [`icub/${name}`, await blobAt(`/samples/${folder}/${name}`)])),
  )
  const app = await mountEditor()
  await openFiles(app.editor, files.set('icub/wave.json', new Blob(['{ "r_elbow": 1 }'])))
  await app.idle()
  await eventually(() => app.pose()['icub/r_elbow']).toBe(1)
  const standing = () => app.editor.doc.placements.get('icub').position
  const [before, pose, steps] = [[...standing()], app.pose(), app.steps().length]

  // In a whole leg, the shank's own mesh spans from the knee to the ankle.
  const gap = () => {
    const [knee, ankle] = ['icub/l_knee', 'icub/l_ankle_pitch'].map((id) => objectOf(app.editor.doc, id))
    const inFoot = new Set(ankle.getObjectsByProperty('isMesh', true))
    const shank = new Box3()
    for (const mesh of knee.getObjectsByProperty('isMesh', true))
      if (!inFoot.has(mesh)) shank.expandByObject(mesh, true)
    return Math.max(...[knee, ankle].map((joint) => shank.distanceToPoint(joint.getWorldPosition(new Vector3()))))
  }
  const lowest = () => boundsOf(app.editor.doc.picking, 'icub')?.min.y
  const floor = lowest()
  expect(gap()).toBeGreaterThan(0.1)
  await button('Turn its meshes').click()
  await eventually(() => standing()[1]).not.toBe(before[1])
  await app.idle()
  expect(gap()).toBeLessThan(0.02)
  expect([floor, lowest()]).toEqual([expect.closeTo(0, 5), expect.closeTo(0, 5)])
  expect([standing()[0], standing()[2], app.pose(), app.selected()]).toEqual([before[0], before[2], pose, ['icub']])
  expect(app.steps().slice(steps)).toEqual(['turn of meshes'])
  app.editor.undo()
  expect([standing(), app.editor.doc.things[0].meshUpAxis]).toEqual([before, undefined])
})

test('faulty robots and models say what is wrong, and offer a way on', async () => {
  const app = await mountEditor()
  await app.drop({ 'a.urdf': urdf().replace('lower="-1" upper="1"', 'lower="1" upper="-1"'), 'boom.stl': 'text' })
  expect(noticesOf(app)).toMatch(/"luff".*without boom.stl: It is not an STL file/)

  await app.drop({ 'b.urdf': urdf().replaceAll('visual>', 'collision>'), 'boom.stl': STL })
  expect(noticesOf(app)).toContain('no link has a visual')
  await button('Show collision shapes').click()
  await eventually(() => app.boxOf('b').max.y).toBeCloseTo(1.1, 5)
  expect([app.boxOf('b').min.y, app.boxOf('b').intersectsBox(app.boxOf('a'))]).toEqual([expect.closeTo(0, 5), false])
  await button('Visual').click()
  await eventually(() => app.boxOf('b').isEmpty()).toBe(true)

  await app.drop({ 'c.gltf': gltf(), 'frame.bin': TRIANGLE.with(4, NaN) })
  await button('Open anyway').click()
  await eventually(() => noticesOf(app)).toMatch(/^c: It has a vertex that is not a number/)
  await app.idle()
  const { position, target } = app.editor.viewpoint.view
  expect([...app.editor.doc.placements.get('c').position, ...position, ...target].filter(Number.isFinite)).toHaveLength(
    9,
  )
})

import { createFileResolver, Urdf } from 'react-three-pickable/urdf'
import { Box3, BoxGeometry, Mesh, Vector3 } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { STLExporter } from 'three/addons/exporters/STLExporter.js'
import dracoWasm from 'three/addons/libs/draco/draco_decoder.wasm?url'
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { expect, it, onTestFinished, vi } from 'vitest'
import { DRACO_TRIANGLE, MESHOPT_TRIANGLE } from '../testing/compressedGltf.ts'
import { GltfFile } from '../testing/gltfFile.ts'
import { FLAT_VIEW, frames, mount } from '../testing/stage.tsx'
import { joint, link, meshesIn, robot } from '../testing/urdf.ts'

const brick = new Mesh(new BoxGeometry(1, 2, 3))
const stl = new STLExporter().parse(brick, { binary: true })
const canvas = new OffscreenCanvas(2, 2)
Object.assign(canvas.getContext('2d'), { fillStyle: '#0f0' }).fillRect(0, 0, 2, 2)
const png = await canvas.convertToBlob()
const gltf = await new GLTFExporter().parseAsync(brick)
const bin = await (await fetch(gltf.buffers[0].uri)).blob()
gltf.buffers[0].uri = 'the%20data.bin'
gltf.images = [{ uri: '../skins/green.png' }]
gltf.textures = [{ source: 0 }]
gltf.materials[0].pbrMetallicRoughness.baseColorTexture = { index: 0 }

const obj = 'mtllib part.mtl\r\nv -1 -1 0\r\nv 1 -1 0\r\nv 0.5 1 1.5\r\nvt 0 0\r\nusemtl skin\r\nf 1/1 2/1 3/1\r\n'
const mtl = 'newmtl skin\nKd 1 1 1\nmap_Kd ..\\skins\\Green.PNG'
const dae = `<COLLADA version="1.4.1"><asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
  <library_geometries><geometry id="g"><mesh>
    <source id="p"><float_array count="9">-100 -100 0 100 -100 0 50 100 150</float_array>
      <technique_common><accessor count="3" stride="3"/></technique_common></source>
    <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
    <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
  </mesh></geometry></library_geometries>
  <library_visual_scenes><visual_scene id="s"><node name="part"><instance_geometry url="#g"/></node></visual_scene>
  </library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>`

const RED = '<material name="red"><color rgba="1 0 0 1"/></material>'
const withMesh = (name) =>
  robot(
    link('base', '<sphere radius="0.2"/>'),
    link('part', `<mesh filename="package://bot/meshes/${name}" scale="1 1 2"/>`, RED),
    joint('mount', 'fixed', 'base', 'part'),
  )
const filesOf = (files) => new Map(Object.entries(files).map(([name, body]) => [`bot/${name}`, new Blob([body])]))

const isDone = (progress) => /^(\d+)\/\1$/.test(progress.at(-1))

async function open(xml, files, canvasProps, firstProps) {
  const [missing, progress] = [[], []]
  const stored = filesOf(files)
  const scene = (set = stored, props = firstProps) => (
    <>
      <ambientLight intensity={3} />
      <Urdf
        xml={xml}
        resolve={createFileResolver(set, 'bot/urdf/bot.urdf')}
        onMissing={(file) => missing.push(file)}
        onProgress={({ loaded, total }) => progress.push(`${loaded}/${total}`)}
        {...props}
      />
    </>
  )
  const stage = await mount(scene(), { canvas: { ...FLAT_VIEW, ...canvasProps } })
  await vi.waitUntil(() => isDone(progress), { timeout: 20_000 })
  return { stage, missing, progress, scene, part: stage.three().scene.getObjectByName('part') }
}

function hueAtCentre(frame) {
  const [red, green] = frame.at(100, 88)
  return red > 2 * green ? 'red' : green > 2 * red ? 'green' : red > 100 ? 'white' : 'dark'
}

it.each([
  ['binary.STL', stl, {}, 'red'],
  ['text.stl', new STLExporter().parse(brick), {}, 'red'],
  ['z-up.dae', dae, {}, 'red'],
  ['part.obj', obj, { 'meshes/part.mtl': mtl, 'skins/green.png': png }, 'green'],
  ['part.gltf', JSON.stringify(gltf), { 'meshes/the data.bin': bin, 'skins/green.png': png }, 'green'],
  ['part.glb', await new GLTFExporter().parseAsync(brick, { binary: true }), {}, 'white'],
])('shows and picks %s, in its own coordinates', async (name, body, sideFiles, hue) => {
  const { stage, part, missing, progress } = await open(withMesh(name), { [`meshes/${name}`]: body, ...sideFiles })
  expect(missing).toEqual([])
  expect(progress).toEqual(['0/1', '1/1'])
  const { max } = new Box3().setFromObject(part)
  expect([max.y, max.z]).toEqual([expect.closeTo(1), expect.closeTo(3)])
  expect(hueAtCentre(stage.draw())).toBe(hue)
  expect((await stage.picker.pick(100, 88)).id).toBe('mount')
})

it('puts a URDF texture on a primitive', async () => {
  const skin = '<material name="skin"><texture filename="../skins/green.png"/></material>'
  const { stage } = await open(robot(link('part', '<box size="2 2 2"/>', skin)), { 'skins/green.png': png })
  expect(hueAtCentre(stage.draw())).toBe('green')
})

it.each([
  ['absent.stl', {}, /no such file/],
  ['short.stl', { 'short.stl': stl.buffer.slice(0, 200) }, /cut short/],
  ['empty.obj', { 'empty.obj': '# nothing' }, /no geometry/],
  ['draco.gltf', { 'draco.gltf': DRACO_TRIANGLE }, /setDRACOLoader in extendGltfLoader/],
  ['meshopt.gltf', { 'meshopt.gltf': MESHOPT_TRIANGLE }, /setMeshoptDecoder in extendGltfLoader/],
  ['part.step', { 'part.step': 'ISO' }, /not supported/],
])('reports %s and shows the rest', async (name, files, reason) => {
  const { stage, missing } = await open(withMesh(name), files)
  expect(missing).toEqual([{ path: `package://bot/meshes/${name}`, reason: expect.stringMatching(reason) }])
  expect(meshesIn(stage.three().scene)).toHaveLength(1)
})

it.each([
  ['part.mtl', {}, 'red'],
  ['Green.PNG', { 'part.mtl': mtl }, 'white'],
])('shows a mesh without its %s', async (absent, files, hue) => {
  const { stage, missing } = await open(withMesh('part.obj'), { 'part.obj': obj, ...files })
  expect(missing.map(({ path }) => path)).toEqual([expect.stringContaining(absent)])
  expect(hueAtCentre(stage.draw())).toBe(hue)
})

it('loads again only when the resolver finds other files, and then asks for a frame', async () => {
  const { stage, scene, progress } = await open(withMesh('late.stl'), {}, { frameloop: 'demand' })
  await stage.update(scene())
  await frames(5)
  expect(progress).toEqual(['0/1', '1/1'])
  await stage.update(scene(filesOf({ 'late.stl': stl })))
  await vi.waitFor(() => expect(hueAtCentre(stage.shown())).toBe('red'), { timeout: 20_000 })
})

it('loads again when the resolver finds a file that a mesh names, in any of its libraries', async () => {
  const { stage, scene, progress } = await open(withMesh('part.obj'), {})
  const files = filesOf({ 'part.obj': `mtllib other.mtl\n${obj}`, 'other.mtl': 'newmtl other', 'part.mtl': mtl })
  const hueWith = async (set, reports) => {
    await stage.update(scene(set))
    await vi.waitUntil(() => progress.length === reports)
    return hueAtCentre(stage.draw())
  }
  expect(await hueWith(files, 4)).toBe('white')
  expect(await hueWith(new Map([...files, ...filesOf({ 'green.png': png })]), 6)).toBe('green')
})

it('draws and picks a concave OBJ face with a loose edge just inside its outline', async () => {
  const outline = [
    [3, -3],
    [3, 0],
    [0, 0],
    [0, 3],
    [-3, 3],
    [-3, -3],
  ]
  const text = `${outline.map(([x, y]) => `v ${x} ${y} 0\n`).join('')}f 1 2 3 4 5 6\nl 1 6\np 1`
  const { stage } = await open(withMesh('part.obj'), { 'part.obj': text })
  const frame = stage.draw()
  for (const x of [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5]) {
    for (const y of [-2.4, -1.4, -0.4, 0.4, 1.4, 2.4]) {
      const [pixel, isInside] = [stage.project(x, y, 0), x < 0 || y < 0]
      const found = [frame.at(...pixel)[3] > 0, (await stage.picker.pick(...pixel))?.id === 'mount']
      expect(found, `${x}, ${y}`).toEqual([isInside, isInside])
    }
  }
})

it.each([
  ['polylist', '<vcount>4</vcount>'],
  ['polygons', ''],
])('keeps the notch of a concave Collada quad in a <%s> clear', async (tag, counts) => {
  const inputs = '<input semantic="NORMAL" source="#p" offset="0"/><input semantic="VERTEX" source="#v" offset="1"/>'
  const text = dae
    .replace(/count="9">[^<]*/, 'count="12">0 100 0 300 -300 0 0 300 0 -300 -300 0')
    .replace('count="3"', 'count="4"')
    .replace(/<triangles.*triangles>/, `<${tag} count="1">${inputs}${counts}<p>2 0 2 1 2 2 2 3</p></${tag}>`)
  const { stage } = await open(withMesh('part.dae'), { 'part.dae': text })
  const frame = stage.draw()
  expect([-1, 2].map((y) => frame.at(...stage.project(0, y, 0))[3])).toEqual([0, 255])
})

it('neither draws nor picks a node that a glTF mesh hides', async () => {
  const file = new GltfFile()
  const mesh = file.mesh([file.squares('green')])
  const extensions = { KHR_node_visibility: { visible: false } }
  const nodes = [
    { mesh, translation: [-2, 0, 0] },
    { mesh, translation: [2, 0, 0], extensions, children: [2] },
    { mesh, translation: [2, 0, 0] },
  ]
  const text = await (await fetch(file.url(nodes))).text()
  const { stage } = await open(withMesh('part.gltf'), { 'part.gltf': text })
  const frame = stage.draw()
  const pixels = [-2, 2, 4].map((x) => stage.project(x, 0, 0))
  expect(pixels.map((pixel) => frame.at(...pixel)[3])).toEqual([255, 0, 0])
  const hits = await Promise.all(pixels.map((pixel) => stage.picker.pick(...pixel)))
  expect(hits.map((hit) => hit?.id)).toEqual(['mount', undefined, undefined])
})

it('frees what it loaded on unmount', async () => {
  const files = { 'part.obj': obj, 'part.mtl': mtl, 'green.png': png }
  const { stage, part } = await open(withMesh('part.obj'), files)
  stage.draw()
  const [{ geometry, material }] = meshesIn(part)
  const onDispose = vi.fn()
  for (const resource of [geometry, material, material.map]) resource.addEventListener('dispose', onDispose)
  await stage.update(null)
  expect(onDispose).toHaveBeenCalledTimes(3)
  expect(stage.three().gl.info.memory.geometries).toBe(0)
  await expect(fetch(material.map.image.src)).rejects.toThrow()
})

/** A link for each mesh, named after it, 2 units apart along x from -4. */
const rowOf = (names) =>
  robot(
    link('base'),
    ...names.map((name) => link(name, `<mesh filename="${name}"/>`, RED)),
    ...names.map((name, at) =>
      joint(`to ${name}`, 'fixed', 'base', name, `<origin xyz="${2 * (at % 5) - 4} ${at < 5 ? 0 : -3} 0"/>`),
    ),
  )
function topOf(stage, name) {
  const { scene } = stage.three()
  scene.updateMatrixWorld()
  return new Box3().setFromObject(scene.getObjectByName(name)).max.toArray()
}
const near = (...parts) => parts.map((part) => expect.closeTo(part))

it('decodes Draco and meshopt with an inline extendGltfLoader, which reloads nothing', async () => {
  const draco = new DRACOLoader().setDecoderPath(dracoWasm.slice(0, dracoWasm.lastIndexOf('/') + 1))
  onTestFinished(() => draco.dispose())
  const inline = () => ({
    async extendGltfLoader(loader) {
      await frames(1)
      loader.setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder)
    },
  })
  const files = { 'draco.gltf': DRACO_TRIANGLE, 'meshopt.gltf': MESHOPT_TRIANGLE }
  const { stage, scene, missing, progress } = await open(rowOf(Object.keys(files)), files, {}, inline())
  expect(missing).toEqual([])
  expect([topOf(stage, 'draco.gltf'), topOf(stage, 'meshopt.gltf')]).toEqual([near(-3, 1, 1.5), near(-1, 1, 1.5)])
  const frame = stage.draw()
  for (const x of [-4, -2]) expect(frame.at(...stage.project(x, -0.5, 0))[0]).toBeGreaterThan(200)
  await stage.update(scene(undefined, inline()))
  await frames(2)
  expect(progress).toEqual(['0/2', '1/2', '2/2'])
})

it("turns meshes by their own up axis only when asked, before the URDF's scale", async () => {
  const files = {
    'x.dae': dae.replace('Z_UP', 'X_UP'),
    'y.dae': dae.replace('Z_UP', 'Y_UP'),
    'z.dae': dae,
    'unsaid.dae': dae.replace(/<up_axis>.*<.up_axis>/, ''),
    'y.glb': await new GLTFExporter().parseAsync(brick, { binary: true }),
    'plain.stl': stl,
  }
  const xml = rowOf(Object.keys(files))
    .replaceAll(/<origin.*?>/g, '')
    .replaceAll('<mesh', '<mesh scale="1 1 10"')
  const { stage, scene, progress } = await open(xml, files)
  const tops = () => Object.keys(files).map((name) => topOf(stage, name))
  const [triangle, box] = [near(1, 1, 15), near(0.5, 1, 15)]
  expect(tops()).toEqual([triangle, triangle, triangle, triangle, box, box])
  await stage.update(scene(undefined, { meshUpAxis: 'file' }))
  await vi.waitUntil(() => progress.length === 14, { timeout: 20_000 })
  // The triangle's z, which is toward the viewer in X_UP and Y_UP, becomes -y.
  const stood = near(1, 0, 10)
  expect(tops()).toEqual([stood, stood, triangle, stood, near(0.5, 1.5, 10), box])
})

function squareGltf(material, alpha, vertexAlpha = 1) {
  const file = new GltfFile()
  const COLOR_0 = file.accessor(Array.from({ length: 6 }, () => [1, 1, 1, vertexAlpha]).flat(), 4)
  const mesh = file.mesh([file.squares('green', [0], { attributes: { COLOR_0 } })])
  const { image, ...rest } = material
  const { pbrMetallicRoughness: paint } = Object.assign(file.json.materials[1], rest)
  paint.baseColorFactor[3] = alpha
  if (image) paint.baseColorTexture = { index: 0 }
  const textures = image && { images: [{ uri: image }], textures: [{ source: 0 }] }
  return JSON.stringify({ ...file.json, ...textures, nodes: [{ mesh }], scenes: [{ nodes: [0] }] })
}

it('draws every link whose material would hide it, and leaves glass see-through', async () => {
  const painted = (name) => obj.replace('part.mtl', name)
  const blank = new OffscreenCanvas(2, 2)
  blank.getContext('2d')
  const meshes = {
    'dissolved.obj': painted('dissolved.mtl'),
    'transparent.obj': painted('transparent.mtl'),
    'masked.obj': painted('masked.mtl'),
    'blended.gltf': squareGltf({ alphaMode: 'BLEND' }, 0),
    'cut.gltf': squareGltf({ alphaMode: 'MASK' }, 0.4),
    'vertices.gltf': squareGltf({ alphaMode: 'BLEND' }, 1, 0),
    'textured.gltf': squareGltf({ alphaMode: 'MASK', image: 'blank.png' }, 1),
    'glass.gltf': squareGltf({ alphaMode: 'BLEND', image: 'green.png' }, 0.2),
    'glass.obj': painted('glass.mtl'),
  }
  const { stage, missing } = await open(rowOf(Object.keys(meshes)), {
    ...meshes,
    'dissolved.mtl': 'newmtl skin\nd 0',
    'transparent.mtl': 'newmtl skin\nTr 1',
    'masked.mtl': 'newmtl skin\nmap_d blank.png',
    'glass.mtl': 'newmtl skin\nd 0.6\nmap_d green.png',
    'blank.png': await blank.convertToBlob(),
    'green.png': png,
  })
  expect(missing).toEqual([])
  const frame = stage.draw()
  const alphas = Object.keys(meshes).map((name) => {
    const { x, y } = stage.three().scene.getObjectByName(name).getWorldPosition(new Vector3())
    return frame.at(...stage.project(x + 0.2, y - 0.2, 0))[3]
  })
  expect(alphas).toEqual([255, 255, 255, 255, 255, 255, 255, 51, 153])
})

it('loads a collision mesh only when it is shown, and paints over its own materials', async () => {
  const xml = withMesh('part.glb').replace(/<visual>(<geometry><mesh.*)<.visual>/, '<collision>$1</collision>')
  const files = { 'part.glb': await new GLTFExporter().parseAsync(brick, { binary: true }) }
  const { stage, scene, progress } = await open(xml, files)
  await stage.update(scene(undefined, { shapes: 'collision' }))
  await vi.waitFor(() => expect(progress).toEqual(['0/0', '0/1', '1/1']), { timeout: 20_000 })
  const [red, , blue] = stage.draw().at(100, 88)
  expect(red).toBeGreaterThan(4 * blue)
})

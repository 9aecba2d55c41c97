import { createFileResolver, Urdf } from 'react-three-pickable/urdf'
import { Box3, BoxGeometry, Mesh } from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { STLExporter } from 'three/addons/exporters/STLExporter.js'
import { expect, it, vi } from 'vitest'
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

async function open(xml, files, canvasProps) {
  const [missing, progress] = [[], []]
  const stored = filesOf(files)
  const scene = (set = stored) => (
    <>
      <ambientLight intensity={3} />
      <Urdf
        xml={xml}
        resolve={createFileResolver(set, 'bot/urdf/bot.urdf')}
        onMissing={(file) => missing.push(file)}
        onProgress={({ loaded, total }) => progress.push(`${loaded}/${total}`)}
      />
    </>
  )
  const stage = await mount(scene(), { canvas: { ...FLAT_VIEW, ...canvasProps } })
  await vi.waitUntil(() => progress.includes('1/1'), { timeout: 20_000 })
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

import { createUrlResolver, Urdf } from 'react-three-pickable/urdf'
import { Box3, Sphere } from 'three'
import { expect, it, vi } from 'vitest'
import { pixelsWhere } from '../testing/frame.ts'
import { mount } from '../testing/stage.tsx'
import { link, meshesIn, robot } from '../testing/urdf.ts'

const SIDE = 48
const ICUB = '/samples/awkward/icub_description/robots/icub.urdf'
const PACKAGES = { 'example-robot-data': '/samples/awkward' }

async function open(url, props = {}) {
  const xml = props.xml ?? (await (await fetch(url)).text())
  const resolve = (path) => createUrlResolver(url, PACKAGES)(path.replace('-data/robots/', '-data/'))
  const [missing, warnings] = [[], []]
  let isLoaded = false
  const stage = await mount(
    <Urdf
      {...props}
      xml={xml}
      resolve={resolve}
      onMissing={({ path }) => missing.push(path)}
      onWarning={(warning) => warnings.push(warning)}
      onProgress={({ loaded, total }) => (isLoaded = loaded === total)}
    />,
    { width: SIDE, height: SIDE, layer: false, canvas: { orthographic: true } },
  )
  await vi.waitUntil(() => isLoaded, { timeout: 50_000 })
  expect(missing.filter((path) => !path.endsWith('_normals.png'))).toEqual([])
  expect(warnings).toEqual([])

  // From the text, so that a link which the reader dropped is still looked for.
  const elements = [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('robot > link')]
  const { scene } = stage.three()
  const groups = new Set(elements.map((element) => scene.getObjectByName(element.getAttribute('name'))))
  const groupOf = (object) => (groups.has(object) ? object : groupOf(object.parent))
  const links = elements
    .filter((element) => element.querySelector('visual'))
    .map((element) => {
      const name = element.getAttribute('name')
      const group = scene.getObjectByName(name)
      return { name, meshes: meshesIn(group).filter((mesh) => groupOf(mesh) === group) }
    })
  scene.updateMatrixWorld()
  return { stage, links }
}

const boundsOf = (meshes) => meshes.reduce((box, mesh) => box.expandByObject(mesh, true), new Box3())

/** How many solid pixels the meshes draw when they are alone and fill the view. */
function pixelsOf(stage, meshes) {
  const { scene, camera } = stage.three()
  for (const mesh of meshesIn(scene)) mesh.layers.set(meshes.includes(mesh) ? 0 : 1)
  const { center, radius } = boundsOf(meshes).getBoundingSphere(new Sphere())
  camera.position
    .set(1, 2, 3)
    .setLength(2 * radius)
    .add(center)
  camera.lookAt(center)
  Object.assign(camera, { zoom: SIDE / 2 / radius, near: 0, far: 4 * radius }).updateProjectionMatrix()
  const frame = stage.draw()
  return pixelsWhere(frame, (x, y) => frame.at(x, y)[3] === 255).length
}

it.each([
  ['/samples/awkward/RWristYaw.dae', 1, { xml: robot(link('wrist', '<mesh filename="RWristYaw.dae"/>')) }],
  [ICUB, 28, {}],
  ['/samples/urdf/T12/urdf/T12.URDF', 37, {}],
  ['/samples/urdf/urdf_tutorial/urdf/06-flexible.urdf', 16, {}],
])('%s draws pixels for each of its %i visual links', async (url, count, props) => {
  const { stage, links } = await open(url, props)
  expect(links).toHaveLength(count)
  expect(pixelsOf(stage, [])).toBe(0)
  expect(links.filter(({ meshes }) => pixelsOf(stage, meshes) < 20).map(({ name }) => name)).toEqual([])
})

/** How many pieces the robot is in, where links whose boxes come within 2 mm are one piece. */
async function piecesOf(props) {
  const { links } = await open(ICUB, props)
  let pieces = []
  for (const { meshes } of links) {
    const box = boundsOf(meshes).expandByScalar(0.001)
    const touched = pieces.filter((piece) => piece.some((other) => other.intersectsBox(box)))
    pieces = [...pieces.filter((piece) => !touched.includes(piece)), [box, ...touched.flat()]]
  }
  return pieces.length
}

it('puts the iCub together only with meshUpAxis="file"', async () => {
  expect(await piecesOf({ meshUpAxis: 'file' })).toBe(1)
  expect(await piecesOf({})).toBeGreaterThan(1)
})

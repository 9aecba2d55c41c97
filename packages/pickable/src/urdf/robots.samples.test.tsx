import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { createFileResolver, createUrlResolver, parseUrdf, Urdf } from 'react-three-pickable/urdf'
import { expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { mount } from '../testing/stage.tsx'
import { expectKinematics, meshesIn } from '../testing/urdf.ts'

const paths = await commands.listSamples('urdf')
const fetchSample = (path) => fetch(`/samples/urdf/${path}`)

async function open(path, resolve) {
  const xml = await (await fetchSample(path)).text()
  const missing = []
  let isLoaded = false
  const stage = await mount(
    <Urdf
      xml={xml}
      resolve={resolve}
      onMissing={(file) => missing.push(file.path)}
      onProgress={({ loaded, total }) => (isLoaded = loaded === total)}
    />,
  )
  await vi.waitUntil(() => isLoaded, { timeout: 30_000 })
  return { xml, stage, missing, scene: stage.three().scene }
}

it.each(paths.filter((path) => /\.urdf$/i.test(path)))('%s agrees with independent kinematics', async (path) => {
  const { xml, stage, scene } = await open(path, createUrlResolver(`/samples/urdf/${path}`))
  expectKinematics(scene, xml, {})
  const random = seededRandom(5)
  const free = parseUrdf(xml).joints.filter(({ type, mimic }) => type !== 'fixed' && !mimic)
  for (let round = 0; round < 20; round++) {
    // A tenth beyond each limit, so that clamping is compared too.
    const within = ([lower, upper] = [-7, 7]) => lower + (upper - lower) * (random() * 1.2 - 0.1)
    const pose = Object.fromEntries(free.map(({ name, limits }) => [name, within(limits)]))
    stage.store.getState().setPose(pose)
    expectKinematics(scene, xml, pose)
  }
})

const resolvers = {
  'a server': async (path) => createUrlResolver(`/samples/urdf/${path}`),
  'a dropped folder': async (path) => {
    const files = await Promise.all(paths.map(async (each) => [each, await (await fetchSample(each)).blob()]))
    return createFileResolver(new Map(files), path)
  },
}

it.each(Object.keys(resolvers))('loads the STL meshes of T12 from %s', async (source) => {
  const path = 'T12/urdf/T12.URDF'
  const { scene, missing } = await open(path, await resolvers[source](path))
  expect(missing).toEqual([])
  expect(meshesIn(scene)).toHaveLength(37)
})

it.each(Object.keys(resolvers))('loads textured Collada meshes by package from %s', async (source) => {
  const path = 'urdf_tutorial/urdf/06-flexible.urdf'
  const { scene, missing } = await open(path, await resolvers[source](path))
  expect(missing.filter((file) => !file.endsWith('_normals.png'))).toEqual([])
  const fingers = meshesIn(scene.getObjectByName('left_gripper'))
  expect(fingers.map(({ material }) => material.map.image.width > 0)).toEqual([true, true])
})

it('reports each absent mesh of the UR5 once', async () => {
  const { missing } = await open('ur5_robot.urdf', createUrlResolver('/samples/urdf/ur5_robot.urdf'))
  expect(missing).toHaveLength(7)
  expect(new Set(missing).size).toBe(7)
})

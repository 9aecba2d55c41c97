import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { solveIk } from 'react-three-pickable'
import { Urdf } from 'react-three-pickable/urdf'
import { Quaternion, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { captureLogs, mount } from '../testing/stage.tsx'

const TARGETS = 1000

it.each([
  ['ur5_robot.urdf', 'ee_link', false],
  ['panda.urdf', 'panda_rightfinger', false],
  ['ur5_robot.urdf', 'ee_link', true],
  ['panda.urdf', 'panda_hand', true],
])('brings %s (%s) to 1 mm of 99%% of reachable targets, with orientation %s', async (file, link, oriented) => {
  // The meshes of these two robots are absent.
  captureLogs()
  const xml = await (await fetch(`/samples/urdf/${file}`)).text()
  const stage = await mount(<Urdf xml={xml} />)
  const end = stage.three().scene.getObjectByName(link)
  const { pose: rest, setPose } = stage.store.getState()
  const limits = [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('robot > joint > limit')]
    .map((limit) => [
      limit.parentElement.getAttribute('name'),
      Number(limit.getAttribute('lower')),
      Number(limit.getAttribute('upper')),
    ])
    .filter(([name]) => name in rest)
  const random = seededRandom(5)
  let solved = 0
  let milliseconds = 0
  for (let round = 0; round < TARGETS; round++) {
    setPose(Object.fromEntries(limits.map(([name, lower, upper]) => [name, lower + random() * (upper - lower)])))
    const target = end.getWorldPosition(new Vector3())
    const orientation = oriented ? end.getWorldQuaternion(new Quaternion()) : undefined
    setPose(rest)
    milliseconds -= performance.now()
    const { pose } = solveIk(stage.store, { end, target, orientation })
    milliseconds += performance.now()
    expect(limits.filter(([name, lower, upper]) => pose[name] < lower || pose[name] > upper)).toEqual([])
    setPose(pose)
    const turned = orientation ? end.getWorldQuaternion(new Quaternion()).angleTo(orientation) : 0
    if (end.getWorldPosition(new Vector3()).distanceTo(target) < 0.001 && turned < 0.01) solved++
  }
  console.info(
    `${file}, orientation ${oriented}: ${solved} of ${TARGETS}, ${(milliseconds / TARGETS).toFixed(2)} ms each`,
  )
  expect(solved).toBeGreaterThanOrEqual(TARGETS * 0.99)
})

import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { registerPickable } from 'react-three-pickable/core'
import { BoxGeometry, Mesh, OrthographicCamera } from 'three'
import { expect, it, vi } from 'vitest'
import { bareStage } from '../../../testing/bare.ts'
import { randomObjects } from '../../../testing/randomObjects.ts'

const NAMES = Object.keys(randomObjects(Math.random).makers)

const told = (hit) => hit && [hit.id, hit.object.id, hit.index, hit.distance, hit.normal.toArray()]

async function compare(seed, chooseNames, proxyOf = () => undefined) {
  const random = seededRandom(seed)
  const { makers, scatter } = randomObjects(random)
  const stage = bareStage(seed % 3 === 0 ? { camera: new OrthographicCamera(-6, 6, 4.5, -4.5, 0.1, 100) } : {})
  const made = chooseNames(random).map((name) => makers[name]())
  made.forEach(({ object }, at) => stage.add(`object ${at}`, scatter(object, made.length > 1 ? 2 : 0.5)))
  stage.scene.traverse((node) => {
    const proxy = node.parent?.parent && proxyOf(node, random)
    if (proxy) registerPickable(stage.store, node, { id: `proxied ${node.id}`, proxy })
  })
  // What a hook does is known once it has been drawn, and a frame uses up update ranges.
  const draw = () => stage.renderer.render(stage.scene, stage.camera)
  if (made.some(({ isDrawn }) => isDrawn)) draw()
  const [culled, unculled] = [stage.picker(), stage.picker({ culls: false })]
  let hits = 0
  const sample = async () => {
    const spots = Array.from({ length: 12 }, (_, at) => [
      50 + random() * 60,
      30 + random() * 60,
      { radius: at % 3 ? 0 : 3 },
    ])
    const rect = { x: 40 + random() * 50, y: 30 + random() * 40, width: 14, height: 12 }
    const ask = (picker) => Promise.all([...spots.map((spot) => told(picker.pickSync(...spot))), picker.pickRect(rect)])
    // Culled first: the other brings every matrix up to date, which would hide a missed one.
    const found = await ask(culled)
    expect(found).toEqual(await ask(unculled))
    hits += found.slice(0, -1).filter(Boolean).length
  }
  for (let round = 0; round < 3; round++) {
    await sample()
    await vi.waitUntil(() => culled.resources.culler.primitives.scheduler.isIdle, { timeout: 20_000 })
    await sample()
    for (const { object, edit } of made) {
      edit()
      if (random() < 0.5) scatter(object, 1)
    }
    if (round === 1 && made.some(({ isDrawn }) => isDrawn)) draw()
  }
  expect(hits).toBeGreaterThan(3)
}

it.for(NAMES)('culling changes no pick, before and after edits: %s', (name) =>
  compare(NAMES.indexOf(name) + 1, () => [name]),
)

it.for([101, 102, 103, 104])('culling changes no pick in a random scene, seed %i', (seed) =>
  compare(seed, (random) => Array.from({ length: 4 }, () => NAMES[Math.floor(random() * NAMES.length)])),
)

it.for(['hierarchy', 'static hierarchy', 'skin', 'morph'])('culling changes no pick of proxies in: %s', (name) =>
  compare(
    200 + name.length,
    () => [name, 'crowd'],
    (node, random) => {
      if (node.isSkinnedMesh || (node.isGroup && random() < 0.15)) return 'bounds'
      return random() < 0.03 && new Mesh(new BoxGeometry().translate(2, 0, 0))
    },
  ),
)

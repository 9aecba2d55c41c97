import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { registerPickable } from 'react-three-pickable/core'
import { BoxGeometry, Mesh, MeshBasicMaterial, MeshNormalMaterial, OrthographicCamera, WebGLRenderTarget } from 'three'
import { expect, it, onTestFinished } from 'vitest'
import { bareStage } from '../../../testing/bare.ts'
import { randomObjects } from '../../../testing/randomObjects.ts'
import { polygonOf } from '../../picking/regions/area.ts'

const NAMES = Object.keys(randomObjects(Math.random).makers)

const told = (found) => found && [found.hit.id, found.hit.object.id, found.hit.index, found.hit.distance]

/** The ways in which an app draws one frame. */
const FRAMES = {
  plain: ({ renderer, scene, camera }) => renderer.render(scene, camera),
  composer({ renderer, scene, camera, target, normals, mask }) {
    renderer.setRenderTarget(target)
    renderer.render(scene, camera)
    mask.visible = true
    renderer.render(scene, camera)
    mask.visible = false
    scene.overrideMaterial = normals
    renderer.render(scene, camera)
    scene.overrideMaterial = null
    renderer.setRenderTarget(null)
  },
  minimap({ renderer, scene, camera, overhead }) {
    renderer.render(scene, camera)
    for (const set of [renderer.setViewport, renderer.setScissor]) set(80, 20, 60, 60)
    renderer.setScissorTest(true)
    renderer.render(scene, overhead)
    renderer.setScissorTest(false)
    renderer.setViewport(0, 0, 160, 120)
  },
}

/** The oracle is an unculled pick from code, straight after the frame. The pointer asks once the scene has changed. */
async function compare(seed, chooseNames, { draw = FRAMES.plain, proxyOf = () => undefined } = {}) {
  const random = seededRandom(seed)
  const { makers, scatter } = randomObjects(random)
  const stage = bareStage(seed % 3 === 0 ? { camera: new OrthographicCamera(-6, 6, 4.5, -4.5, 0.1, 100) } : {})
  const { scene, camera } = stage
  const made = chooseNames(random).map((name) => makers[name]())
  made.forEach(({ object }, at) => stage.add(`object ${at}`, scatter(object, made.length > 1 ? 2 : 0.5)))
  scene.traverse((node) => {
    const proxy = node.parent?.parent && proxyOf(node, random)
    if (proxy) registerPickable(stage.store, node, { id: `proxied ${node.id}`, proxy })
  })
  const box = (id, size = 1.5) => stage.add(id, new Mesh(new BoxGeometry(size, size, size), new MeshBasicMaterial()))
  const mask = Object.assign(box('mask', 9), { visible: false })
  const overhead = new OrthographicCamera(-4, 4, 4, -4, 0.1, 100).translateY(20).rotateX(-Math.PI / 2)
  const target = new WebGLRenderTarget(16, 12)
  onTestFinished(() => target.dispose())
  const parts = { ...stage, mask, overhead, target, normals: new MeshNormalMaterial() }
  const [pointer, unculled] = [stage.picker(), stage.picker({ culls: false })]
  pointer.recordFrames()

  let hits = 0
  for (let round = 0; round < 3; round++) {
    const spots = Array.from({ length: 12 }, (_, at) => [50 + random() * 60, 30 + random() * 60, at % 3 ? 0 : 3])
    const lasso = polygonOf({ x: 40 + random() * 50, y: 30 + random() * 40, width: 14, height: 12 })
    const ask = (picker, asShown) =>
      Promise.all([
        ...spots.map(([x, y, radius]) => told(picker.findSync(x, y, { radius, asShown }))),
        picker.findInside(lasso, { asShown }).then((found) => found.toSelection()),
      ])
    const leaving = scatter(box(`leaving ${round}`), 2)
    // The first round has no frame.
    if (round > 0) draw(parts)
    leaving.removeFromParent()
    const expected = await ask(unculled)

    const hidden = []
    if (round > 0) {
      scene.traverseVisible((node) => node !== scene && random() < 0.3 && hidden.push(node))
      for (const node of hidden) node.visible = false
      for (const { object } of made) scatter(object, 1).traverse((node) => node.isBone && node.rotateZ(0.2))
      scatter(box(`late ${round}`), 2)
      for (const one of [camera, overhead]) one.translateX(0.3)
      // As a pick from code does, or the app's own getWorldPosition.
      if (round === 2) for (const root of [scene, camera, overhead]) root.updateMatrixWorld()
    }
    const matrices = () => scene.children.map(({ matrixWorld }) => matrixWorld.toArray())
    const before = matrices()
    expect(await ask(pointer, true), `round ${round}`).toEqual(expected)
    expect(matrices()).toEqual(before)
    hits += expected.slice(0, -1).filter(Boolean).length
    for (const node of hidden) node.visible = true
    for (const { edit } of made) edit()
  }
  expect(hits).toBeGreaterThan(2)
}

it.for(NAMES)('the pointer picks what the frame showed: %s', (name) => compare(NAMES.indexOf(name) + 1, () => [name]))

const four = (random) => Array.from({ length: 4 }, () => NAMES[Math.floor(random() * NAMES.length)])

it.for(Object.keys(FRAMES).flatMap((name) => [101, 102].map((seed) => [name, seed])))(
  'the pointer picks what the frame showed of a random scene: %s, seed %i',
  ([name, seed]) => compare(seed + name.length, four, { draw: FRAMES[name] }),
)

it.for(['hierarchy', 'static hierarchy', 'morph'])('the pointer picks proxies where the frame had them: %s', (name) =>
  compare(200 + name.length, () => [name, 'crowd'], {
    proxyOf(node, random) {
      if (node.isGroup && random() < 0.15) return 'bounds'
      return random() < 0.03 && new Mesh(new BoxGeometry().translate(2, 0, 0))
    },
  }),
)

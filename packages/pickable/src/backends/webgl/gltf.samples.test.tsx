import { Pickable } from 'react-three-pickable'
import { AnimationMixer, Box3, Group, Sphere } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { expect, it } from 'vitest'
import { commands } from 'vitest/browser'
import { changedPixels, pixelsWhere } from '../../testing/frame.ts'
import { oracleFrom, samplesOf, wrongPixels } from '../../testing/oracle.ts'
import { captureLogs, mount } from '../../testing/stage.tsx'

const files = (await commands.listSamples('gltf')).filter((name) => /\.gl(b|tf)$/.test(name))

/** The default `alphaThreshold`, as a byte. */
const LEAST_ALPHA = 0.1 * 255

function fittedToUnitSphere(model) {
  const { center, radius } = new Box3().setFromObject(model).getBoundingSphere(new Sphere())
  const fitted = new Group().add(model)
  fitted.scale.setScalar(1 / radius)
  fitted.position.copy(center).divideScalar(-radius)
  return fitted
}

it('has models to test', () => expect(files).not.toEqual([]))

it.for(files)('hits %s where it is drawn, in two poses', { timeout: 180_000 }, async (file) => {
  const logs = captureLogs()
  const { scene, animations } = await new GLTFLoader().loadAsync(`/samples/gltf/${file}`)
  const mixer = new AnimationMixer(scene)
  const model = fittedToUnitSphere(scene)
  const turned = (angle) => (
    <Pickable id="model" rotation={[0.2, angle, 0.05]}>
      <ambientLight />
      <primitive object={model} />
    </Pickable>
  )
  const stage = await mount(turned(0.3), {
    width: 128,
    height: 96,
    canvas: { camera: { position: [0, 0, 3], fov: 38 } },
  })
  const pick = (x, y) => {
    const hit = stage.picker.pickSync(x, y)
    return hit && { id: hit.id }
  }
  function check(previous) {
    const frame = stage.draw()
    // The canvas is clear wherever the model is not.
    const oracle = oracleFrom(frame, (x, y) => (frame.at(x, y)[3] > LEAST_ALPHA ? { id: 'model' } : null))
    expect(pixelsWhere(oracle, oracle.at).length).toBeGreaterThan(100)
    // With no antialiasing the edges must agree too, and the lines and points of a model are all edge.
    const samples = samplesOf(oracle, { edges: true, previous, step: 16, each: 20 })
    expect(wrongPixels(oracle, samples, pick)).toEqual([])
    expect(changedPixels(frame, stage.draw()).length).toBe(0)
    return oracle
  }

  const first = check(null)
  if (animations.length > 0) {
    mixer.clipAction(animations.at(-1)).play()
    mixer.update(animations.at(-1).duration * 0.4)
  } else await stage.update(turned(-0.6))
  const second = check(first)
  expect(pixelsWhere(first, (x, y) => first.nameAt(x, y) !== second.nameAt(x, y)).length).toBeGreaterThan(20)
  expect(logs).toEqual([])
})

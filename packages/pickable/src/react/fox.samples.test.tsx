import { Pickable } from 'react-three-pickable'
import { AnimationMixer } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { expect, it } from 'vitest'
import { changedPixels, pixelsWhere } from '../testing/frame.ts'
import { mount } from '../testing/stage.tsx'

it('hits the running fox on exactly the pixels where it is drawn', async () => {
  const { scene, animations } = await new GLTFLoader().loadAsync('/samples/gltf/Fox.glb')
  const mixer = new AnimationMixer(scene)
  mixer.clipAction(animations.find(({ name }) => name === 'Run')).play()
  const stage = await mount(
    <Pickable id="fox" position-y={-40}>
      <ambientLight />
      <primitive object={scene} />
    </Pickable>,
    { width: 80, height: 48, layer: { radius: 0 }, canvas: { camera: { position: [140, 20, 20], fov: 45 } } },
  )
  const atRest = stage.draw()
  expect(stage.picker.pickSync(40, 22).id).toBe('fox')

  mixer.update(0.4)
  const running = stage.draw()
  const drawn = pixelsWhere(running, (x, y) => running.at(x, y)[3] > 0)
  expect(drawn.length).toBeGreaterThan(400)
  expect(pixelsWhere(running, (x, y) => stage.picker.pickSync(x + 0.5, y + 0.5) !== null)).toEqual(drawn)

  const moved = changedPixels(atRest, running)
  await stage.click(...moved.find(([x, y]) => atRest.at(x, y)[3] === 0))
  expect(stage.ids()).toEqual(['fox'])
  await stage.click(...moved.find(([x, y]) => running.at(x, y)[3] === 0))
  expect(stage.ids()).toEqual([])
})

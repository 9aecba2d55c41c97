import { createRef } from 'react'
import { anchorOf, PickableModel, Pin } from 'react-three-pickable'
import { AnimationMixer, Vector3 } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { expect, it, vi } from 'vitest'
import { pixelsWhere } from '../testing/frame.ts'
import { mount } from '../testing/stage.tsx'

const loadFox = () => new GLTFLoader().loadAsync('/samples/gltf/Fox.glb')

function runTo(stage, { animations }, seconds) {
  const mixer = new AnimationMixer(stage.three().scene)
  mixer.clipAction(animations.find(({ name }) => name === 'Run')).play()
  mixer.update(seconds)
  return stage.draw()
}

it('pins on the running fox are on the same triangles after the file is loaded again, and are seen where they were hit', async () => {
  const [first, second] = await Promise.all([loadFox(), loadFox()])
  const canvas = { camera: { position: [140, 20, 20], fov: 45 } }
  const stage = await mount(<PickableModel id="fox" model={first} position-y={-40} />, { canvas })
  const frame = runTo(stage, first, 0.4)
  const pixels = pixelsWhere(frame, (x, y) => x % 7 === 0 && y % 7 === 0 && frame.at(x, y)[3] > 0)
  const hits = pixels.map(([x, y]) => stage.picker.pickSync(x + 0.5, y + 0.5))
  const surfaces = pixels.map(([x, y]) => stage.picker.pickSync(x + 0.5, y + 0.5, { surface: true }).surface)
  expect(hits.length).toBeGreaterThan(40)
  runTo(stage, first, 0.1)
  const anchors = JSON.parse(JSON.stringify(hits.map(anchorOf)))

  const marks = anchors.map(() => createRef())
  await stage.update(
    <>
      {anchors.map((anchor, at) => (
        <Pin key={at} at={anchor}>
          {(visible) => <group ref={marks[at]} userData={{ visible }} />}
        </Pin>
      ))}
      <PickableModel key="again" id="fox" model={second} position-y={-40} />
    </>,
  )
  runTo(stage, second, 0.4)
  await vi.waitFor(() => expect(marks.map(({ current }) => current?.userData.visible)).toEqual(marks.map(() => true)), {
    timeout: 20_000,
  })

  runTo(stage, second, 0.75)
  const [fox] = stage.three().scene.getObjectsByProperty('isSkinnedMesh', true)
  surfaces.forEach(({ faceIndex, barycoord }, at) => {
    const byHand = new Vector3()
    for (const corner of [0, 1, 2])
      byHand.addScaledVector(
        fox.getVertexPosition(faceIndex * 3 + corner, new Vector3()),
        barycoord.getComponent(corner),
      )
    const pinned = new Vector3().setFromMatrixPosition(marks[at].current.matrixWorld)
    expect(pinned.distanceTo(fox.localToWorld(byHand))).toBeLessThan(0.1)
  })
})

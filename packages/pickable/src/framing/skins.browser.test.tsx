import { frameSelection, Joint, PickableModel } from 'react-three-pickable'
import { Box3, Raycaster, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { pixelsWhere } from '../testing/frame.ts'
import { LOADERS } from '../testing/gltfFile.ts'
import { figureUrl, mountModels } from '../testing/modelScenes.tsx'
import { UNIT } from '../testing/stage.tsx'

const [{ load }] = LOADERS
const FAR = 40

function drawnPixels(stage) {
  const frame = stage.draw()
  return pixelsWhere(frame, (x, y) => frame.at(x, y)[3] > 0).length
}

it('draws a skin wherever a transform or a joint takes its bones, and again when they are back', async () => {
  const gltf = await load(figureUrl())
  const [skin, root] = ['Skin', 'Root'].map((name) => gltf.scene.getObjectByName(name))
  const scene = (key, slide) => (
    <PickableModel key={key} id="m" model={gltf}>
      {slide && <Joint id="slide" object={root} type="prismatic" axis="x" />}
    </PickableModel>
  )
  const stage = await mountModels(scene(1))
  const expectAt = (x) => {
    stage.three().camera.position.x = x
    const pixels = drawnPixels(stage)
    const hits = new Raycaster(new Vector3(x + 0.1, 0.2, 5), new Vector3(0, 0, -1)).intersectObject(skin)
    const { min } = new Box3().setFromObject(skin)
    expect([pixels, hits.length, min.x]).toEqual([UNIT * UNIT, 1, expect.closeTo(x - 0.5)])
  }
  expectAt(0)
  stage.move('m/Root', { position: [FAR, 0, 0] })
  expectAt(FAR)
  skin.computeBoundingSphere()
  await stage.update(scene(2))
  expectAt(0)

  await stage.update(scene(2, true))
  stage.store.getState().setJointValue('slide', -FAR)
  expectAt(-FAR)
  skin.computeBoundingSphere()
  await stage.update(scene(2))
  expectAt(0)
})

it('shows a framed skin whose bones the app has moved', async () => {
  const stage = await mountModels(<PickableModel id="m" model={await load(figureUrl())} />)
  stage.draw()
  frameSelection(stage.store)
  const atRest = drawnPixels(stage)
  stage.objectOf('m/Root').position.x = FAR
  frameSelection(stage.store)
  expect([atRest > UNIT * UNIT, drawnPixels(stage)]).toEqual([true, atRest])
})

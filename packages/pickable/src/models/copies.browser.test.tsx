import { PickableModel } from 'react-three-pickable'
import {
  BatchedMesh,
  BoxGeometry,
  Color,
  DirectionalLight,
  Group,
  LOD,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
  PointLight,
  ShaderMaterial,
  SpotLight,
} from 'three'
import { expect, it, vi } from 'vitest'
import { box, Hidden, mountModels } from '../testing/modelScenes.tsx'
import { captureLogs, FLAT_VIEW } from '../testing/stage.tsx'

/** Each thing here draws differently if a copy lacks what three's `clone()` leaves out. */
function room(target) {
  const wall = Object.assign(new Mesh(new PlaneGeometry(10, 8), new MeshLambertMaterial()), { receiveShadow: true })
  wall.position.z = -2
  const [solid, ghost, painted] = [box('Solid', -3, 2), box('Ghost', 0, 2), box('Painted', 3, 2)]
  solid.castShadow = ghost.castShadow = true
  ghost.customDepthMaterial = new ShaderMaterial({
    fragmentShader: 'void main() { gl_FragColor = vec4(1.0); discard; }',
  })
  painted.userData = { paint: (color) => color.set('red'), self: painted }
  painted.onBeforeRender = function () {
    this.userData.paint(this.material.color)
  }
  painted.onAfterRender = () => painted.material.color.set('white')
  const lod = new LOD().add(box('Label', -3, -2)).addLevel(box('Near', -1, -2), 0)
  const batch = Object.assign(new BatchedMesh(1, 24, 36, new MeshBasicMaterial()), { name: 'Batch' })
  batch.setMatrixAt(batch.addInstance(batch.addGeometry(new BoxGeometry())), new Matrix4().makeTranslation(2, -2, 0))
  batch.setColorAt(0, new Color('cyan'))
  const lights = [new DirectionalLight(), new SpotLight('white', 20), new PointLight('white', 10)]
  for (const light of lights) {
    light.castShadow = true
    light.position.set(0, 0, 8)
    light.shadow.mapSize.set(64, 64)
  }
  lights[0].target = target
  Object.assign(lights[0].shadow, { autoUpdate: false, needsUpdate: true })
  return new Group().add(wall, solid, ghost, painted, lod, batch, ...lights)
}

it('draws a copy as the original, moves its items alone, and frees what it made', async () => {
  const logs = captureLogs()
  const target = new Object3D()
  const model = room(target)
  const scene = ({ copy, shown = copy, hidden }) => (
    <>
      <primitive object={target} position={[2, -3, 0]} />
      <PickableModel id="a" model={model} visible={!shown} />
      <Hidden when={hidden}>{copy && <PickableModel id="b" model={model} visible={shown} />}</Hidden>
    </>
  )
  const stage = await mountModels(scene({}), { canvas: { ...FLAT_VIEW, shadows: 'basic' } })
  const original = stage.draw()
  const { memory } = stage.three().gl.info
  const before = { ...memory }
  stage.move('a/Batch', { index: 0, position: [0, 0, 0] })
  await stage.update(scene({ copy: true }))
  expect([stage.differenceFrom(original), memory.textures > before.textures]).toEqual([0, true])
  const painted = stage.objectOf('b/Painted')
  expect(painted.userData.self).toBe(painted)
  await stage.update(scene({ copy: true, hidden: true }))
  await stage.update(scene({ copy: true }))
  expect(stage.differenceFrom(original)).toBe(0)

  stage.move('a/Batch', { index: 0, position: [2, -2, 0] })
  stage.move('b/Batch', { index: 0, position: [4, 0, 0] })
  const onDispose = vi.fn()
  model.traverse(({ geometry }) => geometry?.addEventListener('dispose', onDispose))
  await stage.update(scene({}))
  expect([stage.differenceFrom(original), { ...memory }, onDispose.mock.calls, logs]).toEqual([0, before, [], []])
})

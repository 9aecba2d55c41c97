import { createPortal } from '@react-three/fiber'
import {
  createPickingStore,
  findPickable,
  findTransform,
  isLocked,
  Joint,
  listPickables,
  Pickable,
  PickableModel,
  PickingProvider,
  PickThrough,
  registerPickable,
  updatePickable,
} from 'react-three-pickable'
import { Group, Object3D } from 'three'
import { expect, it } from 'vitest'
import { GltfFile, LOADERS } from '../testing/gltfFile.ts'
import { truckUrl } from '../testing/modelContract.tsx'
import { box, Hidden, mountModels } from '../testing/modelScenes.tsx'
import { captureLogs } from '../testing/stage.tsx'

const [THREE, DREI] = LOADERS
const TURN = [0, 0, Math.sin(0.3), Math.cos(0.3)]

const shapeOf = (object) => [
  object.name,
  [...object.position, ...object.quaternion, ...object.scale],
  [object.updateMatrix === Object3D.prototype.updateMatrix, object.instanceMatrix?.array.join()],
  object.children.map(shapeOf),
]
const partsOf = (store, model) =>
  listPickables(store)
    .filter(({ id }) => id.startsWith(`${model}/`))
    .map(({ id, parentId, data }) => [id.slice(model.length), parentId.slice(model.length), data])

it.for([
  ["drei's glTF", DREI, (gltf) => gltf],
  ['a plain object', THREE, (gltf) => gltf.scene],
])('keeps moves, shears and re-parenting in one showing of %s', async ([, { load }, modelOf]) => {
  const logs = captureLogs()
  const gltf = await load(truckUrl())
  const [model, loaded, other] = [modelOf(gltf), shapeOf(gltf.scene), createPickingStore()]
  const scene = ({ first, twin }) => (
    <>
      <group>
        {first && <PickableModel id="a" model={model} />}
        <Pickable id="shelf" position-x={1} />
        {first === 'dressed' && createPortal(<primitive object={box('Hat', 0, 3)} />, gltf.scene.children[0])}
      </group>
      <PickingProvider store={other}>{twin && <PickableModel id="b" model={model} />}</PickingProvider>
    </>
  )
  const stage = await mountModels(scene({ first: true }))
  const [fresh, parts] = [stage.draw(), partsOf(stage.store, 'a')]
  const crate = box('crate', 3, 3)
  registerPickable(stage.store, crate, { id: 'crate' })
  stage.objectOf('a/Axle').add(crate)
  stage.move('a/Body', { position: [1, 0, 0], scale: [2, 1, 1] })
  stage.move('a/Axle', findTransform(stage.store, 'a/Axle', { edit: { quaternion: TURN } }))
  expect(Object.hasOwn(stage.objectOf('a/Axle'), 'updateMatrix')).toBe(true)
  // Out and back, it stands after the other wheel.
  stage.reparent('a/Wheel', 'a')
  stage.reparent('a/Wheel', 'a/Axle')
  stage.reparent('a/Cab door', 'shelf')
  await stage.update(scene({ first: 'dressed' }))
  const edited = stage.draw()
  expect(stage.differenceFrom(fresh)).toBeGreaterThan(400)

  await stage.update(scene({ first: 'dressed', twin: true }))
  const [firstGroup, twinGroup] = [stage.objectOf('shelf').parent, findPickable(other, 'b').object]
  twinGroup.visible = false
  expect(stage.differenceFrom(edited)).toBe(0)
  twinGroup.visible = true
  firstGroup.visible = false
  expect([stage.differenceFrom(fresh), partsOf(other, 'b')]).toEqual([0, parts])

  await stage.update(scene({}))
  expect([shapeOf(gltf.scene), gltf.scene.parent, logs]).toEqual([loaded, null, []])
})

it('keeps moved instances and a joint in one showing, and leaves what the app wrote', async () => {
  const file = new GltfFile()
  const instancing = { attributes: { TRANSLATION: file.accessor([-4, 0, 0, 2, 0, 0], 3) } }
  const posts = file.mesh([file.squares('red'), file.squares('green', [1])])
  const gltf = await THREE.load(
    file.url([
      { name: 'Posts', mesh: posts, extensions: { EXT_mesh_gpu_instancing: instancing } },
      { name: 'Gate', mesh: file.mesh([file.squares('blue')]) },
    ]),
  )
  const gate = gltf.scene.getObjectByName('Gate')
  const scene = ({ key, hinge, twin }) => (
    <>
      <PickableModel key={key} id="a" model={gltf} visible={!twin}>
        {hinge && <Joint id="hinge" object={gate} type="prismatic" axis="y" value={2} />}
      </PickableModel>
      {twin && <PickableModel id="b" model={gltf} />}
    </>
  )
  const stage = await mountModels(scene({}))
  gate.position.y = -3
  const byHand = stage.draw()
  gate.position.y = 0
  stage.move('a/Posts', { index: 1, position: [0, 30, 0] })
  stage.move('a/Gate', { position: [1, 1, 0], quaternion: TURN })
  gate.position.y = -3
  await stage.update(scene({ hinge: true }))
  const posed = stage.draw()
  await stage.update(scene({ hinge: true, twin: true }))
  expect(stage.differenceFrom(byHand)).toBe(0)
  await stage.update(scene({ hinge: true }))
  expect([stage.differenceFrom(posed), stage.differenceFrom(byHand) > 400]).toEqual([0, true])
  await stage.update(scene({ key: 'new' }))
  expect([stage.differenceFrom(byHand), stage.objectOf('a/Gate') === gate]).toEqual([0, true])
  expect(stage.objectOf('a/Posts').children.map(({ boundingSphere }) => boundingSphere.radius < 5)).toEqual([
    true,
    true,
  ])
})

it('keeps its objects, locks and moves from a twin while a Suspense hides it, and frees them if it goes', async () => {
  const logs = captureLogs()
  const gltf = await THREE.load(truckUrl())
  const [loaded, axle] = [shapeOf(gltf.scene), gltf.scene.getObjectByName('Axle')]
  const scene = (hidden, twin) => (
    <>
      <Hidden when={hidden}>
        <PickableModel id="a" model={gltf} />
      </Hidden>
      {twin && <PickableModel id="b" model={gltf} visible={hidden} />}
    </>
  )
  const stage = await mountModels(scene(false, false))
  const fresh = stage.draw()
  stage.move('a/Axle', { position: [1, -3, 0] })
  stage.move('a/Cab door', { position: [3, 3, 0] })
  stage.reparent('a/Cab door', 'a/Wheel')
  updatePickable(stage.store, 'a/Axle', { locked: true })
  const edited = stage.draw()
  await stage.update(scene(true, true))
  expect([stage.differenceFrom(fresh), isLocked(stage.store, 'b/Axle')]).toEqual([0, false])
  await stage.update(scene(false, true))
  expect([stage.differenceFrom(edited), isLocked(stage.store, 'a/Axle')]).toEqual([0, true])
  expect(stage.objectOf('a/Axle')).toBe(axle)

  await stage.update(scene(true, false))
  await stage.update(null)
  expect([shapeOf(gltf.scene), gltf.scene.parent, logs]).toEqual([loaded, null, []])
})

it('takes a part back from whatever unmounts round it, and from nothing else', async () => {
  const gltf = await THREE.load(truckUrl())
  const holders = {
    pickable: <Pickable name="holder" />,
    joint: <Joint name="holder" />,
    through: <PickThrough name="holder" />,
    group: <group name="holder" />,
    nested: (
      <group>
        <Pickable>
          <primitive object={Object.assign(new Group(), { name: 'holder' })} />
        </Pickable>
      </group>
    ),
  }
  const scene = (holder) => (
    <>
      <PickableModel id="a" model={gltf} />
      {holder}
    </>
  )
  const stage = await mountModels(scene())
  const [fresh, parts, world] = [stage.draw(), partsOf(stage.store, 'a'), stage.three().scene]
  const wheel = stage.objectOf('a/Wheel')
  for (const [name, holder] of Object.entries(holders)) {
    await stage.update(scene(holder))
    world.getObjectByName('holder').add(wheel)
    // Its former parent is inside it, and must go first.
    if (name === 'nested') wheel.add(stage.objectOf('a/Axle'))
    await stage.update(scene())
    expect([stage.differenceFrom(fresh), partsOf(stage.store, 'a')], name).toEqual([0, parts])
  }

  const crate = new Group()
  const unregister = registerPickable(stage.store, crate)
  world.add(crate.add(wheel))
  crate.removeFromParent()
  await stage.update(scene())
  expect(wheel.parent).toBe(crate)
  unregister()
  await stage.update(scene())
  expect(stage.differenceFrom(fresh)).toBe(0)
})

it('has a part again when a second registration of its object is undone', async () => {
  const gltf = await THREE.load(truckUrl())
  const scene = (hidden) => (
    <Hidden when={hidden}>
      <PickableModel id="a" model={gltf} />
    </Hidden>
  )
  const stage = await mountModels(scene(false))
  const pathAtDoor = () => stage.picker.pickSync(...stage.project(0, 2, 0)).path
  const [first, second] = ['first', 'second'].map((id) =>
    registerPickable(stage.store, stage.objectOf('a/Cab door'), { id }),
  )
  await stage.update(scene(true))
  await stage.update(scene(false))
  first()
  expect(pathAtDoor()).toEqual(['a', 'a/Body', 'second'])
  second()
  expect(pathAtDoor()).toEqual(['a', 'a/Body', 'a/Cab door'])
})

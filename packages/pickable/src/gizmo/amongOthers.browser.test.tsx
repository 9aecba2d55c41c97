import { ContactShadows, Instance, Instances } from '@react-three/drei'
import { EffectComposer, Vignette } from '@react-three/postprocessing'
import { Appearance, findPickable, Pickable } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { BoxGeometry, InstancedMesh, Matrix4, MeshBasicMaterial } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { pixelsWhere } from '../testing/frame.ts'
import { Block, GREY, mountGizmo, REACH } from '../testing/gizmo.tsx'
import { UNIT } from '../testing/stage.tsx'

const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 5))
const placeOf = (stage, id) => findPickable(stage.store, id).object.position.toArray()
const box = (id, props) => (
  <Pickable id={id} {...props}>
    <Block />
  </Pickable>
)

/** The world's x at which the green arrow stands, or `null` with no handles. */
function handlesAt(stage) {
  const frame = stage.draw()
  const isGreen = (x, y) => y === 200 - 35 && frame.at(x, y)[1] > 200 && frame.at(x, y)[0] < 50
  const [first] = pixelsWhere(frame, isGreen)
  return first ? Math.round((first[0] - 200) / UNIT) + 0 : null
}

it('passes a click on a handle to what is behind it, with its keys, twice, and by touch', async () => {
  const [onDoublePick, onClick] = [vi.fn(), vi.fn()]
  const stage = await mountGizmo(
    <>
      {box('front', { onDoublePick })}
      {box('back', { position: [0, 0, -3] })}
      {box('beside', { position: [REACH / UNIT, 0, 0], onClick })}
    </>,
    'front',
  )
  const after = async (input) => {
    await input
    await stage.settle()
    stage.draw()
    return stage.ids()
  }
  expect(await after(stage.click(200, 200, 'Alt'))).toEqual(['back'])
  expect(await after(commands.mouse([['dblclick', ...stage.client(200, 200)]]))).toEqual(['front'])
  expect(onDoublePick).toHaveBeenCalledOnce()

  const arrow = (by = 0) => stage.client(200 + REACH + by, 200)
  const thereAndBack = [['move', ...arrow()], ['down'], ['move', ...arrow(30)], ['move', ...arrow()], ['up']]
  expect(await after(commands.mouse(thereAndBack))).toEqual(['front'])
  expect(await after(commands.mouse([['down'], ['press', 'Escape'], ['up']]))).toEqual(['front'])
  expect(onClick).not.toHaveBeenCalled()
  expect(await after(commands.mouse([['down'], ['move', ...arrow(2)], ['up']]))).toEqual(['beside'])
  expect(onClick).toHaveBeenCalledOnce()
  expect(await after(stage.click(200 + REACH, 200, 'ControlOrMeta'))).toEqual([])

  await after(stage.click(200, 200))
  expect(await after(commands.touch([['start', [stage.client(200, 200 - REACH)]], ['end']]))).toEqual(['front'])
  expect(await after(commands.touch([['start', [arrow()]], ['end']]))).toEqual(['beside'])
  expect([stage.ends().length, placeOf(stage, 'front')]).toEqual([1, near(0, 0, 0)])
})

it('cancels a drag when one of its things is locked or unmounted', async () => {
  const scene = (props) => (
    <>
      {box('a')}
      {props && box('b', props)}
    </>
  )
  const stage = await mountGizmo(scene({}), ['a', 'b'], { translationSnap: 1 })
  const at = (x) => stage.client(200 + REACH + x * UNIT, 200)
  for (const [count, props] of [{ locked: true }, null].entries()) {
    await stage.setGizmo({ translationSnap: 1 }, scene({}))
    await commands.mouse([['move', ...at(0)], ['down'], ['move', ...at(2)]])
    expect(placeOf(stage, 'b')).toEqual([2, 0, 0])
    await stage.setGizmo({ translationSnap: 1 }, scene(props))
    expect(stage.ends()[count]?.cancelled).toBe(true)
    await commands.mouse([['move', ...at(4)], ['up']])
    expect([placeOf(stage, 'a'), stage.ends().length]).toEqual([[0, 0, 0], count + 1])
  }
  expect([...stage.three().camera.position]).toEqual(near(0, 0, 50))
})

it('leaves out what an Appearance hides', async () => {
  const row = new InstancedMesh(new BoxGeometry(), new MeshBasicMaterial({ color: GREY }), 2)
  for (const [index, x] of [-2, -6].entries()) row.setMatrixAt(index, new Matrix4().setPosition(x, 0, 0))
  const scene = (...of) => (
    <>
      <Pickable id="group">
        {box('near')}
        {box('far', { position: [8, 0, 0] })}
        {/* So many that the group's pivot is kept from frame to frame. */}
        {Array.from({ length: 1000 }, (_, at) => (
          <group key={at} />
        ))}
      </Pickable>
      <Pickable id="row" indexed>
        <primitive object={row} />
      </Pickable>
      <Pickable id="drei" indexed>
        <Instances limit={2}>
          <boxGeometry />
          <meshBasicMaterial color={GREY} />
          <Instance position-x={2} />
          <Instance position-x={6} />
        </Instances>
      </Pickable>
      <Appearance of={of} hidden />
    </>
  )
  const stage = await mountGizmo(scene(), 'group')
  const hiding = async (...of) => (await stage.setGizmo({}, scene(...of)), handlesAt(stage))
  const selecting = (target) => (stage.store.getState().select(target), handlesAt(stage))
  expect([await hiding(), await hiding({ id: 'far' }), await hiding({ id: 'group' })]).toEqual([4, 0, null])
  await stage.pull([4, 0, 0], [REACH, 0], [REACH + 5, 0])
  expect(stage.events).toEqual([])
  stage.three().controls.reset()

  await hiding({ id: 'far' }, { id: 'row', indices: [1] }, { id: 'drei', indices: [1] })
  const items = ['row', 'drei'].flatMap((id) => [id, { id, indices: [0, 1] }, { id, indices: [1] }])
  expect([['near', 'far'], ...items].map(selecting)).toEqual([0, -2, -2, null, 2, 2, null])
  selecting('row')
  expect(await hiding({ id: 'row', indices: [0, 1] })).toBeNull()
})

it('starts from an edit that a field commits as the press takes its focus', async () => {
  const stage = await mountGizmo(box('crate'), 'crate', { translationSnap: 1 })
  const field = document.body.appendChild(document.createElement('input'))
  onTestFinished(() => field.remove())
  const type = (position) => {
    field.focus({ preventScroll: true })
    field.addEventListener('blur', () => applyTransforms(stage.store, [{ id: 'crate', position }]), { once: true })
  }
  type([0, 2, 0])
  await stage.pull([0, 0, 0], [REACH, 0], [REACH + 3 * UNIT, 0])
  expect(stage.ends()).toMatchObject([{ before: [{ position: [0, 2, 0] }], after: [{ position: [3, 2, 0] }] }])

  await stage.setGizmo({ mode: 'rotate', rotationSnap: Math.PI / 12 })
  type([-4, 2, 0])
  await stage.turn([3, 2, 0])
  expect(stage.ends()[1].after).toMatchObject([
    { position: near(-4, 2, 0), quaternion: near(0, 0, Math.SQRT1_2, Math.SQRT1_2) },
  ])
})

it('shows through a composer, and casts no contact shadow', async () => {
  const stage = await mountGizmo(
    <>
      <Pickable id="empty" />
      {/* It faces the camera, and a blur spreads any shadow past the handles. */}
      <ContactShadows position-z={-3} rotation-x={Math.PI} scale={12} resolution={64} blur={4} />
      <EffectComposer multisampling={0}>
        <Vignette darkness={0} />
      </EffectComposer>
    </>,
    'empty',
  )
  await expect.poll(() => handlesAt(stage)).toBe(0)
  const frame = stage.draw()
  const isShadow = (x, y) => frame.at(x, y)[3] > 0 && Math.max(...frame.at(x, y).slice(0, 3)) === 0
  expect(pixelsWhere(frame, isShadow).length).toBe(0)
})

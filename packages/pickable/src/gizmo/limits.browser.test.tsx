import { findPickable, Pickable } from 'react-three-pickable'
import { applyTransforms, SelectionGizmo } from 'react-three-pickable/gizmo'
import { BoxGeometry, InstancedMesh, Matrix4, MeshBasicMaterial, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { commands } from 'vitest/browser'
import { pixelsWhere } from '../testing/frame.ts'
import { Block, GREY, greyBox, mountGizmo, REACH } from '../testing/gizmo.tsx'
import { captureLogs, mount, UNIT } from '../testing/stage.tsx'

const about = (...numbers) => numbers.map((number) => expect.closeTo(number, 1))
const sidesOf = ({ min, max }) => [min.x, min.y, max.x, max.y]
const placeOf = (stage) => findPickable(stage.store, 'crate').object.position.toArray()
const CRATE = (
  <Pickable id="crate">
    <Block />
  </Pickable>
)
const atMost = (most) => (transform) => ({
  ...transform,
  position: transform.position.with(0, Math.min(most, transform.position[0])),
})

/** Where the red or the green of the handles shows. */
function handlePixels(stage, channel) {
  const frame = stage.draw()
  return pixelsWhere(frame, (x, y) => frame.at(x, y)[channel] > 200 && frame.at(x, y)[1 - channel] < 50)
}

it('shows and takes only the handles of its axes', async () => {
  const stage = await mountGizmo(CRATE, 'crate', { axes: 'xz' }, { controls: null })
  const shown = () => [0, 1].map((channel) => handlePixels(stage, channel).length > 0)
  expect(shown()).toEqual([true, false])
  await stage.pull([0, 0, 0], [0, -REACH], [0, -REACH - 2 * UNIT])
  await stage.pull([0, 0, 0], [0, 0], [0, -2 * UNIT])
  expect(placeOf(stage)).toEqual(about(0, 0, 0))
  await stage.pull([0, 0, 0], [REACH, 0], [REACH + 2 * UNIT, 30])
  expect(placeOf(stage)).toEqual(about(2, 0, 0))
  await stage.setGizmo({ axes: 'y' })
  expect(shown()).toEqual([false, true])
})

it('holds things and handles within a limit, with no offset on the way back', async () => {
  const stage = await mountGizmo(CRATE, 'crate', { constrain: atMost(2), translationSnap: 1 })
  const tip = () => Math.max(...handlePixels(stage, 1).map(([x]) => x))
  const atRest = tip()
  const to = (units) => ['move', ...stage.client(200 + REACH + units * UNIT, 200)]
  await commands.mouse([to(0), ['down'], to(4), to(5)])
  expect([placeOf(stage), tip() - atRest]).toEqual([[2, 0, 0], 2 * UNIT])
  await commands.mouse([to(1), ['up']])
  expect(stage.events.map(([name, { after }]) => [name, after?.[0].position[0]])).toEqual([
    ['start', undefined],
    ['change', 2],
    ['change', 1],
    ['end', 1],
  ])

  await stage.setGizmo({ mode: 'rotate', constrain: (_, before) => before })
  await stage.turn([1, 0, 0])
  expect(stage.events).toHaveLength(4)
  // In place, which must not reach what is kept for undo.
  await stage.setGizmo({ constrain: (transform) => ((transform.scale[1] = 3), transform) })
  await stage.pull([1, 0, 0], [REACH, 0], [REACH + UNIT, 0])
  expect(stage.ends()[1]).toMatchObject({ before: [{ scale: [1, 1, 1] }], after: [{ scale: [1, 3, 1] }] })
})

it('names what is wrong with axes and constrain, and cancels a drag that it cannot limit', async () => {
  const logs = captureLogs()
  const stage = await mountGizmo(CRATE, 'crate')
  for (const [result, message] of [
    [undefined, 'It needs a position, a quaternion and a scale'],
    [{ position: [NaN, 0, 0], quaternion: [0, 0, 0, 1], scale: [1, 1, 1] }, 'must be an array of 3 finite numbers'],
  ]) {
    await stage.setGizmo({ constrain: (transform) => (transform.position[0] > 1.5 ? result : transform) })
    await stage.pull([0, 0, 0], [REACH, 0], [REACH + 3 * UNIT, 0])
    expect([placeOf(stage), stage.ends().at(-1).cancelled]).toEqual([[0, 0, 0], true])
    expect(logs.splice(0)).toEqual([expect.stringMatching(`constrain must return a transform for "crate".*${message}`)])
  }
  for (const axes of ['', 'xw', ['x']])
    await expect(mount(<SelectionGizmo axes={axes} />)).rejects.toThrow('axes are one or more of x, y and z')
  await expect(mount(<SelectionGizmo constrain={{}} />)).rejects.toThrow('constrain is a function')
})

it.each([true, false])('moves an item of two meshes as one, sharing their matrices: %s', async (shares) => {
  const [first, second] = [0, 1].map(
    () => new InstancedMesh(new BoxGeometry(), new MeshBasicMaterial({ color: GREY }), 1),
  )
  if (shares) second.instanceMatrix = first.instanceMatrix
  const stage = await mountGizmo(
    <Pickable id="pair" indexed>
      <primitive object={first} position-y={1} />
      <primitive object={second} position-y={-1} />
    </Pickable>,
    { id: 'pair', indices: [0] },
    { constrain: atMost(3) },
  )
  applyTransforms(stage.store, [{ id: 'pair', index: 0, position: [1, 0, 0] }])
  const xOf = (mesh) => new Vector3().setFromMatrixPosition(new Matrix4().fromArray(mesh.instanceMatrix.array)).x
  expect([first, second].map(xOf)).toEqual([1, 1])
  await stage.pull([1, 0, 0], [REACH, 0], [REACH + 4 * UNIT, 0])
  await stage.setGizmo(null)
  expect(sidesOf(greyBox(stage))).toEqual(about(2.5, -1.5, 3.5, 1.5))
})

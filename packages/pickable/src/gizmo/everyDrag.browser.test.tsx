import { OrbitControls } from '@react-three/drei'
import { findPickable, Joint, JointDragging, Pickable } from 'react-three-pickable'
import { registerPickable } from 'react-three-pickable/core'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { BoxGeometry, Mesh, MeshBasicMaterial, Plane, Vector3 } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { cdp, commands } from 'vitest/browser'
import { Block, REACH } from '../testing/gizmo.tsx'
import { FLAT_VIEW, mount, UNIT } from '../testing/stage.tsx'

const FRONT = new Plane(new Vector3(0, 0, 1), -0.5)
const bar = <Block size={[6, 1, 1]} />

function draggable(rig, xOf) {
  const onDrag = (event) => void ((rig.part().position.x = xOf(event)), rig.steps++)
  return (
    <>
      <Pickable
        id="part"
        onDrag={onDrag}
        onDragEnd={(event) => (event.cancelled && (rig.part().position.x = 0), rig.onEnd(event))}
      >
        {bar}
      </Pickable>
      <Pickable id="wall" position-z={-2}>
        <Block size={[90, 4, 1]} />
      </Pickable>
    </>
  )
}

/** Ways to slide a bar along x, from a press `REACH` pixels to the right of its middle. */
const WAYS = {
  gizmo: (rig) => (
    <>
      <Pickable id="part">{bar}</Pickable>
      <SelectionGizmo of={[{ id: 'part' }]} onChange={() => rig.steps++} onEnd={rig.onEnd} />
    </>
  ),
  joint: (rig) => (
    <>
      <Joint id="part" type="prismatic" axis="x" limits={[-99, 99]} onChange={() => rig.steps++}>
        {bar}
      </Joint>
      <JointDragging onDragEnd={rig.onEnd} />
    </>
  ),
  ray: (rig) => draggable(rig, ({ hit, ray }) => ray.intersectPlane(FRONT, new Vector3()).x - hit.point.x),
  under: (rig) => draggable(rig, ({ hit, under }) => under.point.x - hit.point.x),
}

const SIZE = { width: 400, height: 400 }

async function mountWay(way, { controls, canvas = FLAT_VIEW } = {}) {
  const rig = { steps: 0, onEnd: vi.fn(), part: () => findPickable(stage.store, 'part').object }
  const stage = await mount(
    <>
      {WAYS[way](rig)}
      {controls}
    </>,
    { ...SIZE, canvas, layer: { onError() {} } },
  )
  stage.draw()
  const [left, top] = stage.client(200 + REACH, 202)
  const at = (units) => [left + units * UNIT, top]
  return Object.assign(stage, {
    at,
    x: () => rig.part().getWorldPosition(new Vector3()).x,
    ends: () => rig.onEnd.mock.calls.map(([{ cancelled }]) => (cancelled ? 'cancelled' : 'kept')),
    press: () => commands.mouse([['move', ...at(0)], ['down']]),
    async moveTo(units) {
      const { steps } = rig
      await commands.mouse([['move', ...at(units)]])
      await vi.waitUntil(() => rig.steps > steps, { timeout: 20_000, interval: 5 })
    },
    async release() {
      await commands.mouse([['up']])
      await stage.settle()
    },
  })
}

describe.each(Object.keys(WAYS))('a drag by %s', (way) => {
  it('goes as far as the pointer under a camera that follows it', async () => {
    const stage = await mountWay(way)
    await stage.press()
    for (const units of [1, 2, 3]) {
      await stage.moveTo(units)
      stage.three().camera.position.x = stage.x()
      stage.draw()
    }
    await stage.release()
    expect(stage.x()).toBeCloseTo(3)
  })

  if (way === 'under') return

  it('stays under the pointer when another camera becomes the default', async () => {
    const stage = await mountWay(way)
    await stage.press()
    await stage.moveTo(2)
    // Just where a follower would be.
    stage.three().set({ camera: stage.three().camera.clone().translateX(2) })
    stage.draw()
    await stage.moveTo(3)
    await stage.release()
    expect(stage.x()).toBeCloseTo(5)
  })

  it('ends with its own button, and leaves the camera alone while another is held', async () => {
    const stage = await mountWay(way, { controls: <OrbitControls enableDamping={false} /> })
    await stage.press()
    await stage.moveTo(2)
    await commands.mouse([['down', 'middle'], ['up'], ['move', ...stage.at(4)]])
    await stage.settle()
    expect(stage.ends()).toEqual(['kept'])
    await commands.mouse([['up', 'middle']])
    await stage.settle()
    stage.draw()
    expect([stage.x(), stage.three().camera.position.x]).toEqual([expect.closeTo(2), expect.closeTo(0)])
    expect(stage.ends()).toEqual(['kept'])
  })

  it('makes no jump on a canvas that is hidden, or has lost its context', async () => {
    const stage = await mountWay(way)
    await stage.press()
    await stage.moveTo(2)
    stage.canvas.style.display = 'none'
    await commands.mouse([['move', ...stage.at(3)]])
    await stage.release()
    expect([stage.x(), stage.ends()]).toEqual([0, ['cancelled']])

    stage.canvas.style.display = 'block'
    await stage.press()
    await stage.moveTo(2)
    const { gl } = stage.three()
    gl.forceContextLoss()
    await commands.mouse([['move', ...stage.at(3)]])
    await stage.release()
    // Handlers are owed what is under the pointer, which takes a pick.
    expect([stage.x(), stage.ends()[1]]).toEqual(way === 'ray' ? [0, 'cancelled'] : [expect.closeTo(3), 'kept'])
    expect(gl.getContext().getError()).toBe(gl.getContext().CONTEXT_LOST_WEBGL)
  })
})

it('moves with the gizmo as under a still camera when a perspective camera follows', async () => {
  const stage = await mountWay('gizmo', { canvas: { camera: { position: [0, 0, 10], fov: 90 } } })
  await stage.press()
  for (const units of [1, 2, 3]) {
    await stage.moveTo(units)
    stage.three().camera.position.x = stage.x()
    stage.draw()
  }
  await stage.release()
  expect(stage.x()).toBeCloseTo(3)
})

it.each(['released', 'cancelled'])('lets go of what was dragged, %s and deleted', async (how) => {
  const stage = await mount(null, { canvas: FLAT_VIEW })
  let steps = 0
  const shape = [new BoxGeometry(), new MeshBasicMaterial()]
  function add() {
    const mesh = new Mesh(...shape)
    stage.three().scene.add(mesh)
    const ref = new WeakRef(mesh)
    const remove = registerPickable(stage.store, mesh, { id: 'part', onDrag: () => steps++ })
    return { ref, remove: () => (remove(), void mesh.removeFromParent()) }
  }
  let added = add()
  const { ref } = added
  await commands.mouse([['move', ...stage.client(100, 80)], ['down'], ['move', ...stage.client(140, 80)]])
  await vi.waitUntil(() => steps, { timeout: 20_000, interval: 5 })
  await commands.mouse([...(how === 'cancelled' ? [['press', 'Escape']] : []), ['up']])
  await stage.settle()
  added.remove()
  added = null
  stage.draw()
  await cdp().send('HeapProfiler.collectGarbage')
  expect(ref.deref()?.type).toBeUndefined()
})

import { Hud, OrthographicCamera, RenderTexture } from '@react-three/drei'
import { createRef } from 'react'
import { findPickable, Pickable } from 'react-three-pickable'
import { Mesh, MeshBasicMaterial, PlaneGeometry } from 'three'
import { expect, it, vi } from 'vitest'
import { Card, Tile } from '../shapes.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'
import { send } from './reads.ts'

const [LEFT, RIGHT] = [
  [60, 80],
  [140, 80],
]

const pair = (props) => [
  <Tile key="a" id="a" position-x={-2} {...props} />,
  <Tile key="b" id="b" position-x={2} {...props} />,
]

/** Each takes the other's place, and a pick from code brings their matrices up to date. */
async function swap(stage) {
  for (const id of ['a', 'b']) findPickable(stage.store, id).object.position.x *= -1
  expect((await stage.picker.pick(...LEFT))?.id, 'a pick from code').toBe('b')
}

async function clicked(stage, at, ...keys) {
  await stage.click(...at, ...keys)
  return stage.ids()
}

/** What the pointer must do when the scene has changed since its last frame, on any backend. */
export function shownFrameContract(backend) {
  const drawn = async (scene, layer) => {
    const stage = await mount(scene, { backend, canvas: FLAT_VIEW, layer })
    stage.draw()
    return stage
  }

  it('clicks, hovers and sweeps what is shown, until the next frame', async () => {
    const stage = await drawn(pair(), { hover: true, dragSelect: 'rect' })
    await swap(stage)
    expect(await clicked(stage, LEFT)).toEqual(['a'])
    await vi.waitUntil(() => stage.store.getState().hovered?.id === 'a')
    await stage.drag([
      [110, 40],
      [180, 120],
    ])
    expect(stage.ids()).toEqual(['b'])
    expect(await clicked(stage, LEFT, 'Alt')).toEqual(['a'])
    stage.draw()
    expect(await clicked(stage, LEFT)).toEqual(['b'])
  })

  it('gives the point, the triangle and the drag of the camera that drew the frame', async () => {
    const [hits, steps] = [[], []]
    const floor = <Tile key="floor" id="floor" size={[10, 8]} position-z={-1} />
    const scene = [...pair({ onDrag: (step) => steps.push(step) }), floor]
    const stage = await drawn(scene, { surface: true, onPick: ({ hit }) => hits.push(hit) })
    await swap(stage)
    const { camera } = stage.three()
    Object.assign(camera, { zoom: 7 }).translateY(3).updateProjectionMatrix()
    await stage.click(65, 80)
    expect([hits[0].id, ...hits[0].point]).toEqual(['a', expect.closeTo(-1.75), expect.closeTo(0), expect.closeTo(0)])
    expect(hits[0].surface.corners.map(({ x }) => Math.abs(x + 2))).toEqual([1, 1, 1])
    await stage.drag([LEFT, RIGHT])
    const { under, ray } = steps.at(-1)
    expect([under.id, ray.origin.x, ray.origin.y]).toEqual(['b', expect.closeTo(2), expect.closeTo(0)])
  })

  it("gives fiber's own handlers what is shown", async () => {
    const heard = []
    const scene = ['a', 'b'].map((id, at) => (
      <Tile key={id} id={id} position-x={at * 4 - 2} onPointerOver={() => heard.push(id)} />
    ))
    const stage = await drawn(scene, { exactEvents: true })
    await swap(stage)
    await stage.hover(...LEFT)
    await vi.waitUntil(() => heard.length > 0)
    expect(heard).toEqual(['a'])
  })

  it('picks what is hidden since the frame, and not what is added or removed since', async () => {
    const stage = await drawn([...pair(), <Tile key="c" id="c" position-y={2.5} />])
    await stage.update([...pair({ visible: false }), <Tile key="late" id="late" size={[9, 9]} position-z={1} />])
    expect([await clicked(stage, LEFT), await clicked(stage, [100, 30])]).toEqual([['a'], []])
  })

  it('counts the parts that are off the screen against a sweep that must hold all of a thing', async () => {
    const long = (
      <Tile key="long" id="long" position-y={2.5}>
        <Card position-x={40} />
      </Tile>
    )
    const stage = await drawn([...pair(), long], { dragSelect: 'rect', dragSelectMatch: 'inside' })
    await swap(stage)
    await stage.drag([
      [20, 2],
      [125, 120],
    ])
    expect(stage.ids()).toEqual(['a'])
  })

  it('picks the scene as it is before any frame, and once the canvas has been resized', async () => {
    const stage = await mount(pair(), { backend, canvas: FLAT_VIEW })
    expect(await clicked(stage, LEFT)).toEqual(['a'])
    stage.draw()
    await swap(stage)
    stage.three().gl.setPixelRatio(2)
    expect(await clicked(stage, LEFT)).toEqual(['b'])
  })

  it("follows the app's own renders between frames, also once it has replaced the scene's hooks", async () => {
    const stage = await drawn(pair())
    const { gl, scene, camera } = stage.three()
    await swap(stage)
    gl.render(scene, camera)
    expect(await clicked(stage, LEFT)).toEqual(['b'])
    Object.assign(scene, { onBeforeRender() {}, onAfterRender() {} })
    for (const id of ['a', 'b']) findPickable(stage.store, id).object.position.x *= -1
    gl.render(scene, camera)
    expect(await clicked(stage, LEFT)).toEqual(['a'])
  })

  it('picks a proxy where the frame had its Pickable, also one that is given after the frame', async () => {
    const proxy = new Mesh(new PlaneGeometry(2, 7))
    const stage = await drawn(pair())
    await stage.update(pair({ proxy }))
    expect(await clicked(stage, [60, 20])).toEqual(['a'])
    stage.draw()
    await swap(stage)
    expect(await clicked(stage, [140, 20])).toEqual(['b'])
  })

  it('picks what a Hud showed', async () => {
    const stage = await drawn(
      <Hud>
        <OrthographicCamera makeDefault zoom={20} position-z={50} />
        {pair()}
      </Hud>,
    )
    stage.draw()
    await swap(stage)
    expect(await clicked(stage, LEFT)).toEqual(['a'])
  })

  it('picks what a portal showed', async () => {
    const stage = await drawn(
      <mesh>
        <planeGeometry args={[10, 8]} />
        <meshBasicMaterial>
          <RenderTexture attach="map" samples={0}>
            {pair()}
          </RenderTexture>
        </meshBasicMaterial>
      </mesh>,
    )
    stage.draw()
    await swap(stage)
    expect(await clicked(stage, LEFT)).toEqual(['a'])
  })

  it('reads nothing of the objects that are away from a click', async () => {
    const crowd = createRef()
    const [geometry, material] = [new PlaneGeometry(0.4, 0.4), new MeshBasicMaterial()]
    const cards = Array.from({ length: 200 }, (_, at) => (
      <Pickable key={at} id={`${at}`} position={[(at % 20) / 2 - 4.75, Math.floor(at / 20) / 2 - 2.25, 0]}>
        <mesh {...{ geometry, material }} />
      </Pickable>
    ))
    const stage = await drawn(<group ref={crowd}>{cards}</group>)
    const click = async () => {
      for (const type of ['pointerdown', 'pointerup']) send(stage, type, 105, 75)
      await stage.settle()
    }
    await click()
    stage.draw()
    const read = new Set()
    let isCounting = true
    crowd.current.traverse((object) => {
      for (const name of ['position', 'matrixWorld', 'children', 'parent']) {
        let value = object[name]
        const get = () => (isCounting && read.add(object), value)
        const set = (next) => void (value = next)
        Object.defineProperty(object, name, { get, set })
      }
    })
    read.clear()
    // Shaders are compiled ahead on a timer, which does walk the scene.
    for (const type of ['pointerdown', 'pointerup']) send(stage, type, 115, 75)
    isCounting = false
    await stage.settle()
    expect(stage.ids()).toEqual(['111'])
    expect(read.size).toBeLessThan(12)
  })
}

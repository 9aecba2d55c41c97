import {
  Hud,
  Instance,
  Instances,
  OrthographicCamera,
  PivotControls,
  RenderTexture,
  TransformControls,
  View,
} from '@react-three/drei'
import { createPortal, useFrame } from '@react-three/fiber'
import { createRef, useState } from 'react'
import { Outline, Pickable, PickingLayer, usePicker } from 'react-three-pickable'
import { Group, Scene, WebGLRenderTarget } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { Card, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount, UNIT } from '../../testing/stage.tsx'

const canvas = FLAT_VIEW
const BLUE = [0, 0, 255, 255]

it.each([1, 2])('gives each drei View its own layer and outline, at pixel ratio %i', async (dpr) => {
  const pickers = {}
  const Keep = ({ name }) => void (pickers[name] = usePicker())
  const view = (name, place) => (
    <View style={{ position: 'absolute', ...place }}>
      <PickingLayer id={name} radius={0} />
      <Tile id={name} />
      <Outline color="blue" />
      <Keep name={name} />
    </View>
  )
  // The two share the Canvas's camera, which drei refits for each.
  const panel = (
    <>
      {view('wide', { left: 0, top: 0, width: 120, height: 60 })}
      {view('tall', { left: 130, top: 20, width: 60, height: 140 })}
    </>
  )
  const stage = await mount(<View.Port />, { canvas: { ...canvas, dpr }, layer: false, panel, style: 'margin:25px' })
  await vi.waitUntil(() => pickers.wide && pickers.tall)
  await frames(2)
  stage.draw()
  expect(
    [
      [40.5, 10.5],
      [39.5, 30],
      [60, 9.5],
    ].map((at) => pickers.wide.pickSync(...at)?.id),
  ).toEqual(['wide', undefined, undefined])
  expect(
    [
      [49.5, 89.5],
      [50.5, 70],
      [30, 90.5],
    ].map((at) => pickers.tall.pickSync(...at)?.id),
  ).toEqual(['tall', undefined, undefined])
  await stage.click(60, 30)
  await stage.click(160, 90, 'Shift')
  expect(stage.ids()).toEqual(['wide', 'tall'])
  const frame = stage.draw()
  expect([frame.at(39 * dpr, 30 * dpr), frame.at(181 * dpr, 90 * dpr)]).toEqual([BLUE, BLUE])
  await expect(stage.picker.pick(1, 1)).rejects.toMatchObject({ code: 'ambiguous-layer' })
})

it('picks and outlines a Hud over the scene, with its own camera', async () => {
  const stage = await mount(
    <>
      <Tile id="world" size={[9, 7]} position-z={40} />
      <Hud>
        <OrthographicCamera makeDefault position-z={10} zoom={UNIT / 2} />
        <Tile id="button" position-x={-6} color="lime" />
        <Card position-x={6} />
      </Hud>
      <Outline color="blue" />
    </>,
    { canvas },
  )
  const picked = () => [40, 100, 160].map((x) => stage.picker.pickSync(x, 80)?.id)
  expect(picked()).toEqual(['button', 'world', undefined])
  stage.draw()
  expect(picked()).toEqual(['button', 'world', undefined])
  expect((await stage.picker.pickAll(40, 80)).map(({ id, point }) => [id, Math.round(point.x)])).toEqual([
    ['button', -6],
    ['world', -3],
  ])
  await stage.click(40, 80)
  expect(stage.draw().at(51, 80)).toEqual(BLUE)
})

it('follows a portal into the scene or onto a mesh, and ignores one that is never shown', async () => {
  const mountPoint = new Group()
  function OffScreen() {
    const [target] = useState(() => new WebGLRenderTarget(4, 4))
    useFrame(({ gl, scene, camera }) => {
      gl.setRenderTarget(target)
      gl.render(scene, camera)
      gl.setRenderTarget(null)
    }, 1)
    return <Tile id="off screen" size={[20, 20]} />
  }
  const stage = await mount(
    <>
      <Pickable id="host" position-x={-3}>
        <primitive object={mountPoint} />
      </Pickable>
      {createPortal(
        <>
          <Card />
          <Tile id="guest" position-x={3} />
        </>,
        mountPoint,
      )}
      {createPortal(<OffScreen />, new Scene())}
      <Pickable id="screen" position-x={3}>
        <mesh>
          <planeGeometry />
          <meshBasicMaterial>
            <RenderTexture attach="map">
              <Tile id="pictured" size={[20, 20]} />
            </RenderTexture>
          </meshBasicMaterial>
        </mesh>
      </Pickable>
    </>,
    { canvas },
  )
  stage.draw()
  expect([40, 100, 160, 5].map((x) => stage.picker.pickSync(x, 80)?.path)).toEqual([
    ['host'],
    ['host', 'guest'],
    ['screen', 'pictured'],
    undefined,
  ])
})

describe.each([
  ['TransformControls', (tile) => <TransformControls size={3}>{tile}</TransformControls>],
  [
    'PivotControls',
    (tile) => (
      <PivotControls scale={3} depthTest={false} anchor={[0, 0, 0]}>
        {tile}
      </PivotControls>
    ),
  ],
])('%s', (_, gizmo) => {
  it.each([false, true])('does not change the selection from a handle, with exactEvents %s', async (exactEvents) => {
    const tile = createRef()
    const stage = await mount(
      <>
        <Pickable id="rig">{gizmo(<Tile id="moved" ref={tile} size={[0.5, 0.5]} />)}</Pickable>
        <Tile id="wall" size={[20, 20]} position-z={-5} />
      </>,
      {
        canvas: { ...canvas, frameloop: 'always' },
        layer: { dragSelect: 'rect', exactEvents },
        initial: { selection: [{ id: 'moved' }] },
      },
    )
    await frames(3)
    await commands.mouse([['move', ...stage.client(149, 80)]])
    await stage.click(150, 80)
    await stage.drag([
      [150, 80],
      [170, 80],
    ])
    await frames(2)
    expect([stage.ids(), tile.current.matrixWorld.elements[12]]).toEqual([['moved'], expect.closeTo(1, 1)])
    expect(await stage.picker.pickRect({ x: 0, y: 0, width: 200, height: 160 })).not.toContainEqual({ id: 'rig' })
    await stage.click(20, 140)
    expect(stage.ids()).toEqual(['wall'])
  })
})

describe('exactEvents', () => {
  const shifted = {
    vertexShader:
      'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position + vec3(3.0, 0.0, 0.0), 1.0); }',
    fragmentShader: 'void main() { gl_FragColor = vec4(1.0); }',
  }

  it("gives fiber's handlers what is drawn, with no Pickable", async () => {
    const heard = []
    const hear = (name) => (event) => heard.push(event.point ? `${name} ${event.point.x.toFixed(1)}` : name)
    const scene = (
      <group
        onClick={hear('click')}
        onPointerOver={hear('over')}
        onPointerOut={hear('out')}
        onPointerMissed={hear('missed')}
      >
        <mesh>
          <planeGeometry args={[2, 2]} />
          <shaderMaterial {...shifted} />
        </mesh>
      </group>
    )
    const stage = await mount(scene, { canvas, layer: { exactEvents: true } })
    stage.draw()
    await stage.click(170, 80)
    await stage.click(100, 80)
    expect(heard.splice(0)).toEqual(['over 3.5', 'click 3.5', 'out 3.5', 'missed'])
    await stage.update(scene, { layer: {} })
    await stage.click(110, 80)
    expect(heard).toEqual(['over 0.5', 'click 0.5'])
  })

  it('respects occluders, and keeps instance ids and uvs', async () => {
    const onClick = vi.fn()
    const stage = await mount(
      <>
        <Instances>
          <planeGeometry args={[2, 2]} />
          <meshBasicMaterial />
          <Instance position-x={-3} onClick={onClick} name="covered" />
          <Instance position-x={3} onClick={onClick} name="open" />
        </Instances>
        <Card position={[-3, 0, 1]} />
      </>,
      { canvas, layer: { exactEvents: true } },
    )
    stage.draw()
    stage.draw()
    await stage.click(40, 80)
    await stage.click(170, 80)
    expect(onClick.mock.calls.map(([{ object, instanceId, uv }]) => [object.name, instanceId, uv.x])).toEqual([
      ['open', 1, expect.closeTo(0.75)],
    ])
  })
})

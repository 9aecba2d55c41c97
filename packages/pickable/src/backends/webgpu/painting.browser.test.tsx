import { Hud, OrthographicCamera, View } from '@react-three/drei'
import { useFrame } from '@react-three/fiber'
import { useState } from 'react'
import { blit, IdBufferView, ImageEffect, Outline, Pickable, PickingLayer } from 'react-three-pickable'
import { NodeImageEffect } from 'react-three-pickable/webgpu'
import { OrthographicCamera as Orthographic } from 'three'
import { gaussianBlur } from 'three/addons/tsl/display/GaussianBlurNode.js'
import { uniform, uv, vec4 } from 'three/tsl'
import { describe, expect, it } from 'vitest'
import { WEBGL, WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { itFollowsTheSelection } from '../../testing/contract/outlineWork.tsx'
import { outlineFaults } from '../../testing/dilation.ts'
import { changedPixels, pixelsWhere } from '../../testing/frame.ts'
import { Card, instancedCards, Tile } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

const BLUE = [0, 0, 255, 255]
const selected = { selection: [{ id: 'tile' }] }
const colorsAt = (frame, ...pixels) => pixels.map((pixel) => frame.at(...pixel).join())

const parts = () => (
  <>
    <Tile id="tile" position={[-2, 1.02, 0]} rotation-z={0.3}>
      <Tile id="inner" position={[0, -2.5, 0]} size={[1, 1]} />
    </Tile>
    <Card color="black" size={[1.5, 1.5]} position={[-3, 2, 1]} />
    <Pickable id="cards" indexed>
      <primitive
        object={instancedCards([
          [1, -1, 0],
          [3, -1, 0],
          [3, 2, 0],
        ])}
      />
    </Pickable>
  </>
)
const SOME = [{ id: 'tile' }, { id: 'cards', indices: [0, 1], activeIndex: 1 }]

/** WebGL's are judged against a CPU dilation, prop by prop, so they are the oracle for the same props here. */
const LIKE_WEBGL = [
  <Outline key="" of={SOME} color="blue" activeColor="lime" width={3.25} />,
  <Outline key="" of={SOME} color="#3366cc" width={8} opacity={0.5} fill={0.25} hidden="hide" nested={false} />,
  <Outline key="" of={SOME} width={32} hidden="show" />,
  <Outline key="" of="hover" width={1} />,
  ...['id', 'depth', 'normal'].map((show) => <IdBufferView key="" show={show} opacity={0.8} readout={false} />),
]

describe.for([WEBGPU, WEBGPU_ON_WEBGL2])('on $name', (backend) => {
  const mounted = (scene, options) => mount(scene, { canvas: FLAT_VIEW, backend, ...options })

  it("paints each of an outline's props, and the ID buffer, as WebGL does", async () => {
    const logs = captureLogs()
    const stages = [await mounted(null, { backend: WEBGL }), await mounted(null)]
    const scenes = [parts(), parts()]
    for (const [step, painter] of LIKE_WEBGL.entries()) {
      const shown = []
      for (const [at, stage] of stages.entries()) {
        await stage.update(
          <>
            {scenes[at]}
            {null}
          </>,
        )
        const plain = stage.draw()
        await stage.update(
          <>
            {scenes[at]}
            {painter}
          </>,
        )
        stage.store.getState().setHovered({ id: 'cards', index: 2 })
        shown.push(stage.draw())
        expect(changedPixels(plain, shown[at]).length).toBeGreaterThan(100)
      }
      // The two rasterisers may give an edge's pixel to either side, and a canvas copy rounds faint colours.
      const [expected, actual] = shown
      const differs = (x, y) =>
        expected.at(x, y).some((value, channel) => Math.abs(value - actual.at(x, y)[channel]) > 2)
      expect(pixelsWhere(expected, differs).slice(0, 5), `painter ${step}`).toEqual([])
    }
    expect(logs).toEqual([])
  })

  it.for([1.5, 2])('outlines in an exact colour under tone mapping, at pixel ratio %s', async (dpr) => {
    const stage = await mounted(
      <>
        <Tile id="tile" position={[1, 2, 0]} rotation-z={0.5} />
        <Outline color="#123456" width={3} />
      </>,
      { canvas: { ...FLAT_VIEW, dpr, flat: false }, width: 201, height: 161 },
    )
    const before = stage.draw()
    stage.store.getState().select('tile')
    const inside = (x, y) => before.at(x, y)[3] > 0
    const color = [0x12, 0x34, 0x56, 255]
    expect(outlineFaults({ before, after: stage.draw(), inside, width: 3 * dpr, color })).toEqual([])
  })

  it('picks and outlines the scene and a Hud over it', async () => {
    const stage = await mounted(
      <>
        <Tile id="tile" position-x={-3} />
        <Hud>
          <OrthographicCamera makeDefault position-z={9} zoom={20} />
          <Tile id="badge" position={[3, 2, 0]} />
        </Hud>
        <Outline of={[{ id: 'tile' }, { id: 'badge' }]} color="blue" width={4} />
      </>,
    )
    stage.draw()
    expect(colorsAt(stage.draw(), [18, 80], [182, 40])).toEqual([BLUE.join(), BLUE.join()])
    const hits = await Promise.all([stage.picker.pick(40, 80), stage.picker.pick(160, 40)])
    expect(hits.map(({ id }) => id)).toEqual(['tile', 'badge'])
  })

  it('picks and outlines a minimap with its own camera, and paints no ghost', async () => {
    function Minimap() {
      const [above] = useState(() => new Orthographic(-4, 4, 4, -4, 0.1, 100).translateZ(9))
      useFrame(({ gl, scene, camera }) => {
        gl.render(scene, camera)
        gl.setViewport(140, 0, 60, 60)
        gl.setScissor(140, 0, 60, 60)
        gl.setScissorTest(true)
        gl.render(scene, above)
        gl.setScissorTest(false)
        gl.setViewport(0, 0, 200, 160)
      }, 1)
    }
    const stage = await mounted(
      <>
        <Tile id="tile" />
        <Tile id="under" position={[4.4, 3.4, 0]} size={[0.6, 0.6]} />
        <Minimap />
        <Outline color="blue" width={3} />
      </>,
    )
    const before = stage.draw()
    const hits = await Promise.all(
      [
        [100, 80],
        [170, 30],
        [188, 12],
      ].map((spot) => stage.picker.pick(...spot)),
    )
    expect(hits.map((hit) => hit?.id)).toEqual(['tile', 'tile', undefined])
    stage.store.getState().select('tile')
    const inside = (x, y) => before.at(x, y)[0] > 127 && x < 185
    expect(outlineFaults({ before, after: stage.draw(), inside, width: 3, color: BLUE })).toEqual([])
  })

  it('keeps picks, outlines and effects to their own drei View', async () => {
    const swap = { setup: (image) => image.grba }
    // drei gives this renderer, too, a viewport that counts from the bottom, so these are centred.
    const view = (left, id, children) => (
      <View style={{ position: 'absolute', left, top: 30, width: 90, height: 100 }}>
        <PickingLayer id={id} />
        <Tile id={id} />
        <Outline color="blue" width={4} />
        {children}
      </View>
    )
    const stage = await mounted(<View.Port />, {
      layer: false,
      panel: (
        <>
          {view(0, 'left')}
          {view(105, 'right', <NodeImageEffect effect={swap} />)}
        </>
      ),
    })
    await frames(3)
    stage.draw()
    await stage.click(150, 80)
    expect(stage.ids()).toEqual(['right'])
    const shown = colorsAt(stage.draw(), [45, 80], [23, 80], [150, 80], [128, 80])
    expect(shown).toEqual(['255,0,0,255', '0,0,0,0', '0,255,0,255', BLUE.join()])
  })

  describe('image effects', () => {
    const tile = <Tile id="tile" position={[1, 2, 0]} />

    it('change nothing when they pass the image on', async () => {
      const options = { canvas: { ...FLAT_VIEW, dpr: 1.5, flat: false, gl: { antialias: true } } }
      const scene = (effects) => (
        <>
          <Tile id="tile" position={[1, 2, 0]} rotation-z={0.4} material={{ transparent: true, opacity: 0.6 }} />
          {effects}
        </>
      )
      const stage = await mounted(scene(null), options)
      const before = stage.draw()
      const effects = [{ setup: (image) => image }, { setup: (image) => image.sample(uv()) }]
      await stage.update(scene(effects.map((effect, at) => <NodeImageEffect key={at} effect={effect} />)))
      expect(changedPixels(before, stage.draw())).toEqual([])
    })

    it('run in order round an outline, with live uniforms, and are told of their life', async () => {
      const heard = []
      const green = uniform(0.2)
      const effect = {
        initialize: (renderer) => heard.push(`initialize ${renderer.isWebGPURenderer}`),
        resize: (width, height) => heard.push(`resize ${width} ${height}`),
        setup: (image) => (heard.push('setup'), vec4(image.b, green.mul(image.a), image.r, image.a)),
        dispose: () => heard.push('dispose'),
      }
      const scene = (order) => (
        <>
          {tile}
          <NodeImageEffect effect={effect} />
          <Outline color="blue" width={4} order={order} />
        </>
      )
      const stage = await mounted(scene(1), { initial: selected })
      expect(colorsAt(stage.draw(), [120, 40], [98, 40])).toEqual(['0,51,255,255', '0,0,255,255'])
      green.value = 0.4
      await stage.update(scene(-1))
      expect(colorsAt(stage.draw(), [120, 40], [98, 40])).toEqual(['0,102,255,255', '255,102,0,255'])
      await stage.update(tile)
      expect(heard).toEqual(['initialize true', 'resize 200 160', 'setup', 'dispose'])
    })

    it("may be one of three's own, with passes of its own", async () => {
      const blur = { setup: (image) => gaussianBlur(image, null, 3) }
      const stage = await mounted(
        <>
          {tile}
          <NodeImageEffect effect={blur} />
        </>,
      )
      const frame = stage.draw()
      const alphas = [60, 100, 120].map((x) => frame.at(x, 40)[3])
      expect([alphas[0], alphas[1] > 60 && alphas[1] < 200, alphas[2] > 250]).toEqual([0, true, true])
    })

    it('are skipped when they fail, and reported once by name', async () => {
      const logs = captureLogs()
      const stage = await mounted(
        <>
          {tile}
          <NodeImageEffect effect={{ name: 'empty', setup() {} }} />
        </>,
      )
      stage.draw()
      expect(colorsAt(stage.draw(), [120, 40])).toEqual(['255,0,0,255'])
      expect(logs).toEqual([expect.stringMatching(/"empty".*must return a node/s)])
    })

    it('of the other kind are refused with the fix', async () => {
      captureLogs()
      await expect(mounted(<ImageEffect effect={{ apply: blit }} />)).rejects.toThrow('<NodeImageEffect>')
    })
  })
})

describe('an outline on WebGPU', () => itFollowsTheSelection(WEBGPU))

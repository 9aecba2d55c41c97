import { View } from '@react-three/drei'
import { useFrame, useThree } from '@react-three/fiber'
import * as postprocessing from 'postprocessing'
import { useMemo } from 'react'
import { blit, ImageEffect, Outline } from 'react-three-pickable'
import { Scene, ShaderMaterial, WebGLRenderTarget } from 'three'
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js'
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js'
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js'
import { describe, expect, it, vi } from 'vitest'
import { outlineFaults } from '../../../testing/dilation.ts'
import { changedPixels } from '../../../testing/frame.ts'
import { Card, Tile } from '../../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, mount } from '../../../testing/stage.tsx'

const canvas = FLAT_VIEW
const tile = <Tile id="tile" />

function shading(expression, name) {
  const material = new ShaderMaterial({
    vertexShader:
      'varying vec2 at; void main() { at = uv; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }',
    fragmentShader: `uniform sampler2D tDiffuse; varying vec2 at; void main() { vec4 c = texture2D(tDiffuse, at); gl_FragColor = ${expression}; }`,
  })
  return { name, apply: (renderer, source, destination) => blit(renderer, source, destination, material) }
}

it.each([1, 1.5])('leaves every pixel as it was through pass-through effects, at pixel ratio %s', async (dpr) => {
  const scene = (
    <>
      <mesh rotation={[0.4, 0.5, 0]}>
        <torusKnotGeometry args={[2, 0.5]} />
        <meshStandardMaterial color="orange" />
      </mesh>
      <Card size={[9, 2]} rotation-z={0.3} position-z={5} material={{ transparent: true, opacity: 0.4 }} />
      <directionalLight position={[1, 2, 3]} intensity={5} />
    </>
  )
  const stage = await mount(scene, { canvas: { ...canvas, dpr, flat: false, gl: { antialias: true } }, width: 201 })
  const before = stage.draw()
  const effects = [{ apply: vi.fn(blit) }, shading('c'), { apply: blit }]
  await stage.update(
    <>
      {scene}
      {effects.map((effect, at) => (
        <ImageEffect key={at} effect={effect} />
      ))}
    </>,
  )
  expect(changedPixels(before, stage.draw())).toEqual([])
  expect(effects[0].apply).toHaveBeenCalledOnce()
})

it('runs effects in order, and the outline after them unless it is given a place', async () => {
  const [swap, halve] = [shading('c.gbra'), shading('c * vec4(1.0, 1.0, 0.2, 1.0)')]
  const scene = (order, outlineOrder) => (
    <>
      {tile}
      <Outline color="red" order={outlineOrder} />
      <ImageEffect effect={swap} order={1} />
      <ImageEffect effect={halve} order={order} />
    </>
  )
  const stage = await mount(scene(0), { canvas, initial: { selection: [{ id: 'tile' }] } })
  const colors = () => [100, 120].map((x) => stage.draw().at(x, 80).join())
  expect(colors()).toEqual(['0,0,255,255', '255,0,0,255'])
  await stage.update(scene(2))
  expect(colors()).toEqual(['0,0,51,255', '255,0,0,255'])
  await stage.update(scene(2, 0))
  expect(colors()).toEqual(['0,0,51,255', '0,0,51,255'])
})

it('initialises once, resizes on each change, disposes on removal, and then costs nothing', async () => {
  const heard = []
  const effect = {
    initialize: (renderer) => heard.push(`initialize ${renderer.isWebGLRenderer}`),
    resize: (width, height) => heard.push(`resize ${width} ${height}`),
    apply: blit,
    dispose: () => heard.push('dispose'),
  }
  const scene = (order) => (
    <>
      {tile}
      <ImageEffect effect={effect} order={order} />
    </>
  )
  const stage = await mount(scene(0), { canvas })
  stage.draw()
  await stage.update(scene(5))
  stage.draw()
  await stage.update(scene(5), { canvas: { ...canvas, dpr: 2 } })
  stage.draw()
  stage.container.style.width = '100px'
  await vi.waitUntil(() => stage.canvas.width === 200)
  stage.draw()
  await stage.update(tile)
  stage.draw()
  expect(heard).toEqual(['initialize true', 'resize 200 160', 'resize 400 320', 'resize 200 320', 'dispose'])
  const { gl, scene: root } = stage.three()
  expect([gl.info.render.calls, gl.info.memory.textures]).toEqual([1, 0])
  await stage.update(tile, { layer: false })
  expect(root.onAfterRender).toBe(Scene.prototype.onAfterRender)
})

it('passes the image on from an effect that fails, and reports it once by name', async () => {
  const logs = captureLogs()
  class Lazy {
    apply() {}
  }
  const elsewhere = new WebGLRenderTarget(4, 4)
  const effects = [
    {
      name: 'thrower',
      apply(renderer) {
        renderer.clear()
        throw new Error('oops')
      },
    },
    new Lazy(),
    { name: 'stray', apply: (renderer, source) => blit(renderer, source, elsewhere) },
    {
      name: 'unborn',
      initialize() {
        throw new Error('no')
      },
      apply: (renderer) => renderer.clear(),
    },
    shading('c.gbra'),
  ]
  const stage = await mount(
    <>
      {tile}
      {effects.map((effect, at) => (
        <ImageEffect key={at} effect={effect} />
      ))}
    </>,
    { canvas },
  )
  for (let frame = 0; frame < 3; frame++) expect(stage.draw().at(100, 80)).toEqual([0, 0, 255, 255])
  expect(logs.map((line) => line.match(/effect "(\w+)"/)[1])).toEqual(['unborn', 'thrower', 'Lazy', 'stray'])
  expect(logs[2]).toContain('left its destination unwritten')
})

it('passes the image on from an effect whose shader does not compile', async () => {
  const logs = captureLogs()
  const stage = await mount(
    <>
      {tile}
      <ImageEffect effect={shading('nonsense', 'typo')} />
    </>,
    { canvas },
  )
  for (let frame = 0; frame < 2; frame++) expect(stage.draw().at(100, 80)).toEqual([255, 0, 0, 255])
  expect(logs.filter((line) => line.includes('"typo"'))).toHaveLength(1)
  // The broken program is the effect's own error.
  stage.three().gl.getContext().getError()
})

it("keeps the app's own scene callback, whenever it is set", async () => {
  const stage = await mount(
    <>
      {tile}
      <Outline color="blue" />
    </>,
    { canvas, initial: { selection: [{ id: 'tile' }] } },
  )
  const own = (stage.three().scene.onAfterRender = vi.fn())
  expect([stage.draw().at(120, 80), own.mock.calls.length]).toEqual([[0, 0, 255, 255], 1])
  await stage.update(tile, { layer: false })
  expect(stage.three().scene.onAfterRender).toBe(own)
})

it('changes only its own drei View', async () => {
  const swap = shading('c.gbra')
  const view = (left, children) => (
    <View style={{ position: 'absolute', left, top: 20, width: 90, height: 100 }}>
      <Card />
      {children}
    </View>
  )
  const stage = await mount(<View.Port />, {
    canvas,
    layer: false,
    panel: (
      <>
        {view(0)}
        {view(105, <ImageEffect effect={swap} />)}
      </>
    ),
  })
  await frames(3)
  const frame = stage.draw()
  expect(
    [
      [45, 70],
      [130, 50],
      [129, 50],
      [130, 49],
    ].map((at) => frame.at(...at).join()),
  ).toEqual(['255,0,0,255', '0,0,255,255', '0,0,0,0', '0,0,0,0'])
})

const COMPOSERS = {
  three({ gl, scene, camera }) {
    const composer = new EffectComposer(gl)
    for (const pass of [new RenderPass(scene, camera), new OutputPass()]) composer.addPass(pass)
    return composer
  },
  postprocessing({ gl, scene, camera }) {
    const composer = new postprocessing.EffectComposer(gl)
    composer.addPass(new postprocessing.RenderPass(scene, camera))
    composer.addPass(new postprocessing.EffectPass(camera, new postprocessing.VignetteEffect()))
    return composer
  },
}

describe.each(Object.keys(COMPOSERS))("beside %s's EffectComposer", (name) => {
  function Composer() {
    const get = useThree((state) => state.get)
    const composer = useMemo(() => COMPOSERS[name](get()), [get])
    useFrame(() => composer.render(), 1)
  }

  it('a click is outlined on demand, with hidden parts dimmed', async () => {
    const scene = (cover) => (
      <>
        {tile}
        {cover}
        <Composer />
        <Outline color="blue" width={4} />
      </>
    )
    const stage = await mount(scene(null), { canvas: { ...canvas, frameloop: 'demand' } })
    // A composer clears before three has set the clear colour, so its very first frame is opaque.
    stage.three().invalidate(2)
    await frames(5)
    const before = stage.shown()
    await stage.click(100, 80)
    await frames(3)
    const inside = (x, y) => before.at(x, y)[0] > 127
    expect(outlineFaults({ before, after: stage.shown(), inside, width: 4, color: [0, 0, 255, 255] })).toEqual([])
    await stage.update(scene(<Card color="black" size={[2, 4]} position={[1, 0, 1]} />))
    await frames(3)
    expect([78, 122].map((x) => stage.shown().at(x, 80)[2])).toEqual([255, 89])
  })
})

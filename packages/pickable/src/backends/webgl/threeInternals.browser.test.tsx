import { REVERSED_DEPTH } from '@pickable/scenes/kinds/Kind.ts'
import { blit, ImageEffect, Pickable } from 'react-three-pickable'
import { Mesh, MeshBasicMaterial, ShaderChunk, ShaderLib } from 'three'
import { expect, it } from 'vitest'
import { changedPixels } from '../../testing/frame.ts'
import { Card, instancedCards, Tile } from '../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'
import { withoutLighting } from './idPass/rewriteShaders.ts'

// What three does without promising to, or does differently from one release to the next. The frame is the oracle.

const canvas = FLAT_VIEW
const isRedAt = (frame, x, y) => frame.at(x, y)[1] < 127 && frame.at(x, y)[0] > 127

it('labels each of two objects that one pass draws with one material', async () => {
  const material = new MeshBasicMaterial()
  const stage = await mount(
    [-2, 2].map((x) => (
      <Pickable key={x} id={String(x)} position-x={x}>
        <mesh material={material}>
          <planeGeometry />
        </mesh>
      </Pickable>
    )),
    { canvas },
  )
  const found = await stage.picker.pickRect({ x: 0, y: 0, width: 200, height: 160 })
  expect(found.map(({ id }) => id).toSorted()).toEqual(['-2', '2'])
})

it('orders an instanced and a plain mesh of one material as three does', async () => {
  const instanced = instancedCards([[0, 0, 1]])
  instanced.material.depthTest = false
  instanced.setColorAt(0, instanced.material.color.clone().set('red'))
  const stage = await mount(
    <>
      <Pickable id="red">
        <primitive object={instanced} />
      </Pickable>
      <Pickable id="white">
        <primitive object={new Mesh(instanced.geometry, instanced.material)} />
      </Pickable>
    </>,
    { canvas },
  )
  const shown = isRedAt(stage.draw(), 100, 80) ? 'red' : 'white'
  expect(stage.picker.pickSync(100, 80).id).toBe(shown)
})

it('orders transparent things in a reversed depth buffer as three does', async () => {
  const material = { transparent: true, depthWrite: false }
  const pair = (x, renderOrder) => (
    <>
      <Tile id={`red ${x}`} position={[x, 0, 1]} material={material} />
      <Pickable id={`white ${x}`} position-x={x}>
        <Card color="white" material={material} renderOrder={renderOrder} />
      </Pickable>
    </>
  )
  const stage = await mount(
    <>
      {pair(-2, 0)}
      {pair(2, 1)}
    </>,
    { canvas: { ...canvas, gl: REVERSED_DEPTH } },
  )
  // The camera is reversed only once its first frame has been sorted.
  stage.draw()
  const frame = stage.draw()
  for (const x of [-2, 2]) {
    const spot = stage.project(x, 0, 0)
    expect(stage.picker.pickSync(...spot).id).toBe(`${isRedAt(frame, ...spot) ? 'red' : 'white'} ${x}`)
  }
})

it.each([false, true])('keeps to a viewport of a fractional size, after a render target: %s', async (rebound) => {
  // 301.5 device pixels: this edge falls on either side of a pixel's centre as that is rounded up or down.
  const stage = await mount(<Tile id="tile" position-x={3.5} />, { canvas: { ...canvas, dpr: 1.5 }, width: 201 })
  if (rebound) stage.three().gl.setRenderTarget(null)
  const frame = stage.draw()
  const columns = Array.from({ length: 12 }, (_, at) => 280 + at)
  const picked = columns.map((x) => stage.picker.pickSync(((x + 0.5) * 201) / frame.width, 80) !== null)
  expect(picked).toEqual(columns.map((x) => isRedAt(frame, x, 120)))
  expect(new Set(picked).size).toBe(2)
  expect(changedPixels(frame, stage.draw())).toEqual([])
})

it('uploads what has changed since a frame with shadows', async () => {
  const mesh = instancedCards([[-2, 0, 0]])
  Object.assign(mesh, { castShadow: true, frustumCulled: false })
  const stage = await mount(
    <Pickable id="moved">
      <primitive object={mesh} />
      <directionalLight position-z={5} castShadow shadow-mapSize={16} />
    </Pickable>,
    { canvas: { ...canvas, shadows: 'percentage' } },
  )
  stage.draw()
  mesh.geometry.translate(4, 0, 0)
  expect([-2, 2].map((x) => stage.picker.pickSync(...stage.project(x, 0, 0))?.id)).toEqual([undefined, 'moved'])
})

it('copies the frame for an effect whichever texture unit is active', async () => {
  const scene = (x) => (
    <>
      <Card position-x={x} />
      <ImageEffect effect={effects[0]} />
      <ImageEffect effect={effects[1]} />
    </>
  )
  // After two effects, the texture that takes the next copy is still bound to the first unit.
  const effects = [{ apply: blit }, { apply: blit }]
  const stage = await mount(scene(-2), { canvas })
  stage.draw()
  await stage.update(scene(2))
  stage.three().gl.state.activeTexture(WebGL2RenderingContext.TEXTURE1)
  expect(isRedAt(stage.draw(), ...stage.project(2, 0, 0))).toBe(true)
})

it("recognises three's shader chunks, without which picks are only slower", () => {
  expect(withoutLighting(ShaderLib.standard.fragmentShader, ShaderChunk)).not.toContain('<lights_fragment_begin>')
  expect(ShaderChunk.logdepthbuf_fragment).toContain('gl_FragDepth')
})

import { BakeShadows, OrthographicCamera, View } from '@react-three/drei'
import { Appearance, Pickable } from 'react-three-pickable'
import { DoubleSide, GLSL3, MeshBasicMaterial, ShaderMaterial } from 'three'
import { expect, it, vi } from 'vitest'
import { appearanceCostsContract } from '../testing/contract/appearanceCosts.tsx'
import { appearanceMeetingsContract } from '../testing/contract/appearanceMeetings.tsx'
import { appearanceRulesContract } from '../testing/contract/appearanceRules.tsx'
import { appearancesByDataContract } from '../testing/contract/appearancesByData.tsx'
import { changedPixels } from '../testing/frame.ts'
import { createSlot } from '../testing/slot.tsx'
import { captureLogs, FLAT_VIEW, frames, mount } from '../testing/stage.tsx'
import { WEBGL } from '../testing/webglBackend.ts'

appearanceRulesContract(WEBGL)
appearanceMeetingsContract(WEBGL)
appearanceCostsContract(WEBGL)
appearancesByDataContract(WEBGL)

const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
]

function Square({ id, material, ...props }) {
  return (
    <Pickable id={id}>
      <mesh material={material} {...props}>
        <planeGeometry args={[2, 2]} />
        {!material && <meshBasicMaterial color="red" />}
      </mesh>
    </Pickable>
  )
}

it('asks for a frame when the pointer changes what it tints, and for none otherwise', async () => {
  const stage = await mount(
    <>
      <Square id="a" />
      <Appearance of="hover" color="blue" />
    </>,
    { canvas: { ...FLAT_VIEW, frameloop: 'demand' }, layer: { hover: true } },
  )
  await stage.hover(5, 5)
  await expect.poll(() => stage.shown().at(100, 80)).toEqual(RED)
  await stage.hover(100, 80)
  await expect.poll(() => stage.shown().at(100, 80)).toEqual(BLUE)
  await frames(5)
  const render = vi.spyOn(stage.three().scene, 'updateMatrixWorld')
  stage.store.getState().select('a')
  await frames(5)
  expect(render).not.toHaveBeenCalled()
})

it('keeps an app’s hold on the uniforms of its onBeforeCompile, though the material was never drawn as it is', async () => {
  const material = new MeshBasicMaterial({ color: 'red' })
  material.onBeforeCompile = (shader) => {
    shader.uniforms.shift = { value: 0 }
    shader.vertexShader = `uniform float shift;\n${shader.vertexShader.replace('#include <begin_vertex>', '$&\ntransformed.x += shift;')}`
    material.userData.shader = shader
  }
  const stage = await mount(
    <>
      <Square id="a" material={material} />
      <Appearance of="all" color="blue" />
    </>,
    { canvas: FLAT_VIEW },
  )
  stage.draw()
  expect((await stage.picker.pick(100, 80))?.id).toBe('a')
  material.userData.shader.uniforms.shift.value = 3
  const frame = stage.draw()
  expect([frame.at(100, 80)[3], frame.at(160, 80), (await stage.picker.pick(160, 80))?.id]).toEqual([0, BLUE, 'a'])
})

it('tints a GLSL 3 shader whose output is called color', async () => {
  const material = new ShaderMaterial({
    glslVersion: GLSL3,
    fragmentShader: 'out vec4 color; void main() { color = vec4(1.0, 0.0, 0.0, 1.0); }',
  })
  const stage = await mount(
    [<Square key={0} id="a" material={material} />, <Appearance key={1} of="all" color="blue" />],
    { canvas: FLAT_VIEW },
  )
  expect(stage.draw().at(100, 80)).toEqual(BLUE)
})

it('has baked shadows drawn again', async () => {
  const slot = createSlot()
  const scene = (
    <>
      <directionalLight position={[2, 2, 4]} castShadow />
      <Square id="a" position-z={1} castShadow material={new MeshBasicMaterial({ side: DoubleSide })} />
      <mesh receiveShadow>
        <planeGeometry args={[9, 9]} />
        <meshLambertMaterial />
      </mesh>
      <BakeShadows />
      {slot.element}
    </>
  )
  const stage = await mount(scene, { canvas: { ...FLAT_VIEW, shadows: 'basic' } })
  stage.draw()
  await slot.fill(<Appearance of="all" hidden />)
  const hidden = stage.draw()
  await slot.fill(null)
  const shadowAt = stage.project(-1.25, -1.25, 0)
  expect(stage.draw().at(...shadowAt)[0]).toBeLessThan(hidden.at(...shadowAt)[0] - 50)
  expect(hidden.at(...shadowAt)).toEqual(hidden.at(...stage.project(3, 3, 0)))
})

it('holds only in the drei View that it is in', async () => {
  const view = (id, left, extra) => (
    <View style={{ position: 'absolute', top: 0, left, width: 100, height: 160 }}>
      <OrthographicCamera makeDefault zoom={20} position-z={10} />
      <Square id={id} />
      {extra}
    </View>
  )
  const panel = (
    <>
      {view('left', 0, <Appearance of="all" color="blue" />)}
      {view('right', 100)}
    </>
  )
  const stage = await mount(<View.Port />, { layer: false, panel })
  await expect.poll(() => [50, 150].map((x) => stage.draw().at(x, 80))).toEqual([BLUE, RED])
})

it('goes on after the context is restored', async () => {
  captureLogs()
  const stage = await mount(
    <>
      <Square id="a" position-x={-2} />
      <Square id="b" position-x={2} />
      <Appearance of={[{ id: 'a' }]} color="blue" />
      <Appearance of={[{ id: 'b' }]} opacity={0.5} />
    </>,
    { canvas: FLAT_VIEW },
  )
  const before = stage.draw()
  const { gl } = stage.three()
  for (const [event, force] of [
    ['webglcontextlost', gl.forceContextLoss],
    ['webglcontextrestored', gl.forceContextRestore],
  ]) {
    const heard = new Promise((resolve) =>
      stage.canvas.addEventListener(event, () => setTimeout(resolve), { once: true }),
    )
    force.call(gl)
    await heard
  }
  expect(before.at(60, 80)).toEqual(BLUE)
  expect(changedPixels(before, stage.draw())).toEqual([])
})

it.for([
  [{ of: 'door' }, `"of" is 'selection', 'hover', 'all' or a list such as [{ id: 'a' }], not "door"`],
  [{ except: 'hover' }, `"except" is 'selection' or a list`],
  [{ opacity: '50%' }, 'opacity is a number from 0 to 1, not "50%"'],
])('names what is wrong with %o', async ([props, message]) => {
  captureLogs()
  await expect(mount(<Appearance {...props} />)).rejects.toThrow(message)
})

import { Pickable } from 'react-three-pickable'
import {
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  ShaderMaterial,
  UniformsLib,
  UniformsUtils,
} from 'three'
import { Reflector } from 'three/addons/objects/Reflector.js'
import { describe, expect, it, vi } from 'vitest'
import { changedPixels } from '../../testing/frame.ts'
import { Card } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'

const card = (material, props) => (
  <Pickable id="card">
    <mesh material={material} {...props}>
      <planeGeometry args={[2, 2]} />
    </mesh>
  </Pickable>
)

/** Each takes the shader in `onBeforeCompile`, adds a `shift` uniform, and returns how the app sets it later. */
const WAYS_TO_ANIMATE = {
  'userData.shader'(shader, { userData }) {
    shader.uniforms.shift = { value: 0 }
    userData.shader = shader
    return (value) => (userData.shader.uniforms.shift.value = value)
  },
  'a kept uniforms object'({ uniforms }) {
    uniforms.shift = { value: 0 }
    return (value) => (uniforms.shift.value = value)
  },
  'a kept copy of the uniforms object'(shader) {
    const uniforms = (shader.uniforms = { ...shader.uniforms, shift: { value: 0 } })
    return (value) => (uniforms.shift.value = value)
  },
  'a kept uniform'(shader) {
    const shift = (shader.uniforms.shift = { value: 0 })
    return (value) => (shift.value = value)
  },
  'a uniform that is replaced'(shader) {
    shader.uniforms.shift = { value: 0 }
    return (value) => (shader.uniforms.shift = { value })
  },
}

describe.for(['after', 'before'])('with the first pick %s the first frame', (when) => {
  it.for(Object.keys(WAYS_TO_ANIMATE))('an animation through %s goes on', async (way) => {
    const material = new MeshBasicMaterial({ color: 'red' })
    let setShift
    material.onBeforeCompile = (shader) => {
      setShift = WAYS_TO_ANIMATE[way](shader, material)
      shader.vertexShader = `uniform float shift;\n${shader.vertexShader}`.replace(
        '#include <begin_vertex>',
        'vec3 transformed = position + vec3(shift, 0.0, 0.0);',
      )
    }
    const stage = await mount(card(material), { canvas: FLAT_VIEW })
    if (when === 'after') stage.draw()
    expect(stage.picker.pickSync(100, 80).id).toBe('card')
    stage.draw()

    const places = [-3, 0, 3]
    for (const [step, shift] of [3, -3, 0, 3].entries()) {
      // A recompile runs the hook again, for the frame and then for the pick.
      if (step === 2) {
        material.alphaTest = 0.1
        stage.draw()
        stage.picker.pickSync(100, 80)
      }
      setShift(shift)
      const frame = stage.draw()
      const at = (x) => stage.project(x, 0, 0)
      expect(
        places.filter((x) => frame.at(...at(x))[0] > 0),
        'drawn',
      ).toEqual([shift])
      expect(
        places.filter((x) => stage.picker.pickSync(...at(x))),
        'picked',
      ).toEqual([shift])
    }
  })
})

it('leaves a ShaderMaterial following its lights', async () => {
  const logs = captureLogs()
  const material = new ShaderMaterial({
    lights: true,
    uniforms: UniformsUtils.clone(UniformsLib.lights),
    fragmentShader: `
      #include <common>
      #include <lights_pars_begin>
      void main() { gl_FragColor = vec4(directionalLights[0].color + ambientLightColor, 1.0); }`,
  })
  const lit = (color, ambient) => (
    <>
      <directionalLight color={color} />
      <ambientLight color="blue" intensity={ambient} />
      {card(material)}
    </>
  )
  const stage = await mount(lit('red', 0), { canvas: FLAT_VIEW })
  expect(stage.draw().at(100, 80)).toEqual([255, 0, 0, 255])
  expect(stage.picker.pickSync(100, 80).id).toBe('card')
  await stage.update(lit('lime', 1))
  expect(stage.draw().at(100, 80)).toEqual([0, 255, 255, 255])
  expect(logs).toEqual([])
})

it('updates no shadow map, and leaves a requested update for the frame', async () => {
  const onBeforeShadow = vi.fn()
  const stage = await mount(
    <>
      <directionalLight position={[0, 0, 5]} castShadow />
      {card(new MeshLambertMaterial(), { castShadow: true, receiveShadow: true, onBeforeShadow })}
    </>,
    { canvas: { ...FLAT_VIEW, shadows: 'percentage' } },
  )
  const renderer = stage.three().gl
  stage.draw()
  const bound = vi.spyOn(renderer, 'setRenderTarget')
  const { map } = stage.three().scene.getObjectByProperty('isLight', true).shadow
  for (const autoUpdate of [true, false]) {
    Object.assign(renderer.shadowMap, { autoUpdate, needsUpdate: true })
    bound.mockClear()
    onBeforeShadow.mockClear()
    expect(stage.picker.pickSync(100, 80).id).toBe('card')
    expect(bound.mock.calls.some(([target]) => target === map)).toBe(false)
    expect(onBeforeShadow).not.toHaveBeenCalled()
    stage.draw()
    expect(bound.mock.calls.some(([target]) => target === map)).toBe(true)
    expect(onBeforeShadow).toHaveBeenCalledOnce()
  }
})

it('does not let a mirror draw or clear its reflection', async () => {
  const mirror = new Reflector(new PlaneGeometry(4, 4), { textureWidth: 16, textureHeight: 16, multisample: 0 })
  const scene = (color) => (
    <>
      <Pickable id="mirror">
        <primitive object={mirror} />
      </Pickable>
      <Card size={[50, 50]} color={color} position-z={8} rotation-y={Math.PI} />
    </>
  )
  const stage = await mount(scene('red'))
  const reflection = () => {
    const texel = new Uint16Array(4)
    stage.three().gl.readRenderTargetPixels(mirror.getRenderTarget(), 8, 8, 1, 1, texel)
    return [...texel]
  }
  const frame = stage.draw()
  const red = reflection()
  await stage.update(scene('lime'))
  expect(stage.picker.pickSync(100, 80).id).toBe('mirror')
  expect(reflection()).toEqual(red)
  expect(changedPixels(frame, stage.shown()).length).toBe(0)
  stage.draw()
  expect(reflection()).not.toEqual(red)
})

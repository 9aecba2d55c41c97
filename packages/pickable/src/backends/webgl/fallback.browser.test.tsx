import { Pickable } from 'react-three-pickable'
import { MeshBasicMaterial, RawShaderMaterial, ShaderMaterial } from 'three'
import { expect, it } from 'vitest'
import { changedPixels } from '../../testing/frame.ts'
import { Tile } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'

// These compile as they are, but declare a name that the pass needs.
const vertex = (name) => `
  const float ${name} = 3.0;
  void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position + vec3(${name}, 0.0, 0.0), 1.0); }`
const fragment = (name) => `
  const lowp float ${name} = 1.0;
  void main() { gl_FragColor = vec4(${name}, 0.0, 0.0, 1.0); }`
const RAW = 'uniform mat4 projectionMatrix, modelViewMatrix; attribute vec3 position;'

const shaded = (Type, head, inVertex, inFragment) => () =>
  new Type({ vertexShader: head + vertex(inVertex), fragmentShader: fragment(inFragment) })

function compilingOnce() {
  let compiled = false
  return Object.assign(new MeshBasicMaterial(), {
    onBeforeCompile() {
      if (compiled) throw new Error('Already compiled.')
      compiled = true
    },
  })
}

const SOLID = { words: 'by its own vertex shader with every fragment solid', x: 3 }
const PLAIN = { words: 'by its plain geometry', x: 0 }

it.for([
  ['a fragment shader', shaded(ShaderMaterial, '', 'shift', 'r3p_texel'), SOLID],
  ['a raw fragment shader', shaded(RawShaderMaterial, RAW, 'shift', 'r3p_texel'), SOLID],
  ['a vertex shader', shaded(ShaderMaterial, '', 'r3p_objectId', 'red'), PLAIN],
  ['a raw vertex shader', shaded(RawShaderMaterial, RAW, 'r3p_objectId', 'red'), PLAIN],
  ['an onBeforeCompile', compilingOnce, PLAIN],
])('warns once about %s that cannot be derived, and still hits', async ([, create, fallback]) => {
  const logs = captureLogs()
  const material = Object.assign(create(), { name: 'lava' })
  const stage = await mount(
    <>
      {[0, 3].map((y) => (
        <Pickable key={y} id={`at ${y}`} position-y={y}>
          <mesh material={material}>
            <planeGeometry args={[2, 2]} />
          </mesh>
        </Pickable>
      ))}
      <Tile id="behind" size={[10, 8]} color="blue" position-z={-1} />
    </>,
    { canvas: FLAT_VIEW },
  )
  const frame = stage.draw()
  expect(logs).toEqual([])
  const idAt = (x, y) => stage.picker.pickSync(...stage.project(x, y, 0)).id
  for (let round = 0; round < 2; round++) {
    expect([idAt(fallback.x, 0), idAt(fallback.x, 3), idAt(-3, 0)]).toEqual(['at 0', 'at 3', 'behind'])
    expect(changedPixels(frame, stage.draw()).length).toBe(0)
    material.needsUpdate = true
  }
  expect(logs).toHaveLength(1)
  expect(logs[0]).toContain(`"lava" (${material.type})`)
  expect(logs[0]).toContain(fallback.words)
})

it('is exact again once the shader has been mended', async () => {
  const logs = captureLogs()
  const material = shaded(RawShaderMaterial, RAW, 'r3p_objectId', 'red')()
  const stage = await mount(
    <Pickable id="card">
      <mesh material={material}>
        <planeGeometry args={[2, 2]} />
      </mesh>
    </Pickable>,
    { canvas: FLAT_VIEW },
  )
  const hitAt = () => [0, 3].filter((x) => stage.picker.pickSync(...stage.project(x, 0, 0)))
  stage.draw()
  expect(hitAt()).toEqual([0])
  Object.assign(material, { vertexShader: RAW + vertex('shift'), needsUpdate: true })
  stage.draw()
  expect(hitAt()).toEqual([3])
  expect(logs).toHaveLength(1)
})

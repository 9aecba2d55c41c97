import { Appearance, Pickable } from 'react-three-pickable'
import { DataTexture, Float32BufferAttribute, PlaneGeometry, ShaderMaterial } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { captureLogs, FLAT_VIEW, mount } from '../../testing/stage.tsx'

const DECLARED = /(?:\b(?:bool|u?int|float|void|[iu]?vec[234]|mat[34]|u?sampler2D)|#define)\s+(\w+)/g
const namesIn = (sources) => new Set(sources.flatMap((text) => [...text.matchAll(DECLARED)].map(([, name]) => name)))

it("all that is added to an app's shaders has one prefix", async () => {
  const logs = captureLogs()
  const given = vi.spyOn(WebGL2RenderingContext.prototype, 'shaderSource')
  onTestFinished(() => given.mockRestore())
  const taken = () => given.mock.calls.splice(0).map(([, text]) => text)
  const geometry = new PlaneGeometry(2, 2).setAttribute('index', new Float32BufferAttribute([7, 7, 7, 7], 1))
  const texture = Object.assign(new DataTexture(Uint8Array.of(5, 0, 0, 0)), { needsUpdate: true })
  const material = new ShaderMaterial({
    vertexShader: 'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position * 0.9, 1.0); }',
    fragmentShader: 'void main() { gl_FragColor = vec4(1.0); gl_FragDepth = gl_FragCoord.z; }',
  })
  const cards = [undefined, { attribute: 'index' }, { texture }].map((indexBy, at) => (
    <Pickable key={at} id={`${at}`} indexed={!!indexBy} indexBy={indexBy} position-x={at * 3 - 3}>
      <mesh geometry={geometry} material={material} />
    </Pickable>
  ))
  const stage = await mount(cards, { canvas: FLAT_VIEW })
  stage.draw()
  const apps = namesIn(taken())

  const hits = [-3, 0, 3].map((x) => stage.picker.pickSync(...stage.project(x, 0.3, 0), { surface: true }))
  expect(hits.map(({ index }) => index)).toEqual([undefined, 7, 5])
  const items = [{ id: '0' }, { id: '1', indices: [7] }, { id: '2', indices: [5] }]
  await stage.update([...cards, <Appearance key="look" of={items} color="red" opacity={0.5} />])
  stage.draw()

  const added = [...namesIn(taken())].filter((name) => !apps.has(name))
  expect(added.length).toBeGreaterThan(50)
  // These are the app's attribute, and names of WebGL's and three's own that a stand-in has to supply.
  const foreign = /^(index|gl_\w+|pc_fragColor|OPAQUE|main)$/
  expect(added.filter((name) => !name.startsWith('r3p_') && !foreign.test(name))).toEqual([])
  expect(logs).toEqual([])
})

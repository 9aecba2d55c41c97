// Materials that leave no sampler, varying or attribute for the library's own additions.
import { Appearance, Outline, Pickable } from 'react-three-pickable'
import { DataTexture, Float32BufferAttribute, Mesh, PlaneGeometry, ShaderMaterial, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { framesSelecting, shows, wrongOutline, wrongPicks } from '../../testing/primaries.ts'
import { instancedCards } from '../../testing/shapes.tsx'
import { captureLogs, mount } from '../../testing/stage.tsx'

const options = { canvas: { camera: { position: [0, 0, 6], fov: 45 } }, width: 96, height: 72 }
const textureOf = (...bytes) =>
  Object.assign(new DataTexture(Uint8Array.from(bytes), bytes.length / 4, 1), { needsUpdate: true })
const each = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join('')

/** Red, if `one` has come out as 1. With `cuts`, its top is clear. */
function material({ vertexHead = '', vertex = '', fragmentHead = '', one = '1.0', uniforms = {} }, cuts) {
  return new ShaderMaterial({
    uniforms,
    transparent: cuts,
    vertexShader: `${vertexHead}
      void main() {
        vec3 transformed = position;
        ${vertex}
        #include <project_vertex>
      }`,
    fragmentShader: `${fragmentHead}
      void main() { gl_FragColor = vec4(${one}, 0.0, 0.0, ${cuts ? 'step(gl_FragCoord.y, 42.0)' : '1.0'}); }`,
  })
}

function samplers(count) {
  const white = textureOf(255, 255, 255, 255)
  return {
    uniforms: Object.fromEntries(Array.from({ length: count }, (_, at) => [`map${at}`, { value: white }])),
    head: each(count, (at) => `uniform sampler2D map${at};`),
    one: `1.0${each(count, (at) => ` * texture2D(map${at}, vec2(0.5)).r`)}`,
  }
}

const USES = {
  'fragment sampler'({ maxTextures }) {
    const { uniforms, head, one } = samplers(maxTextures)
    return { uniforms, fragmentHead: head, one }
  },
  'vertex sampler'({ maxVertexTextures }) {
    const { uniforms, head, one } = samplers(maxVertexTextures)
    return { uniforms, vertexHead: head, vertex: `transformed *= ${one};` }
  },
  varying({ maxVaryings }) {
    // ANGLE counts gl_FragCoord as one.
    const count = maxVaryings - 1
    const head = each(count, (at) => `varying vec4 v${at};`)
    const vertex = each(count, (at) => `v${at} = vec4(1.0 + position.z * ${at}.0);`)
    return { vertexHead: head, vertex, fragmentHead: head, one: `1.0${each(count, (at) => ` * v${at}.w`)}` }
  },
  attribute({ maxAttributes }, { geometry, isInstancedMesh }) {
    // three declares three, and four more for instances. ANGLE counts gl_InstanceID too, which numbers those.
    const count = maxAttributes - (isInstancedMesh ? 8 : 3)
    for (let at = 0; at < count; at++) geometry.setAttribute(`a${at}`, new Float32BufferAttribute([1, 1, 1, 1], 1))
    return {
      vertexHead: each(count, (at) => `attribute float a${at};`),
      vertex: `transformed *= (normal.z + 0.0001 * uv.x)${each(count, (at) => ` * a${at}`)};`,
    }
  },
}

const scene = (object, props, more) => (
  <>
    <Pickable id="red" {...props}>
      <primitive key={object.id} object={object} />
    </Pickable>
    <Outline color="blue" width={3} />
    {more}
  </>
)

function shaded(object, use, stage, cuts = false) {
  object.material = material(USES[use](stage.three().gl.capabilities, object), cuts)
  return object
}

it.for(Object.keys(USES))('picks and outlines a material that uses every %s, with no warning', async (use) => {
  const logs = captureLogs()
  const stage = await mount(null, options)
  const { maxTextures } = stage.three().gl.capabilities
  for (const cuts of [false, true]) {
    await stage.update(scene(shaded(new Mesh(new PlaneGeometry(3, 3)).rotateY(0.4), use, stage, cuts)))
    const frames = framesSelecting(stage, 'red')
    expect(shows(frames.before, 'red')(48, 24)).toBe(!cuts)
    expect(wrongPicks(stage, frames.before, ['red'], 11)).toEqual([])
    expect(wrongOutline(frames)).toEqual([])
    const point = new Vector3(0.5, -0.5, 0).applyAxisAngle(new Vector3(0, 1, 0), 0.4)
    // A capture needs gl_VertexID.
    const surface = use !== 'attribute'
    const hit = stage.picker.pickSync(...stage.project(...point), { surface })
    expect(hit.point.distanceTo(point)).toBeLessThan(0.01)
    if (surface) expect(hit.surface.uv.x).toBeCloseTo(2 / 3, 2)
  }

  const pair = instancedCards([-1.5, 1.5].map((x) => [x, 0, 0]))
  await stage.update(scene(shaded(pair, use, stage), { indexed: true }))
  const frames = framesSelecting(stage, { id: 'red', indices: [1] })
  expect([26, 70].map((x) => stage.picker.pickSync(x, 36).index)).toEqual([0, 1])
  expect(wrongOutline(frames, { inside: (x, y) => x > 48 && shows(frames.before, 'red')(x, y) })).toEqual([])
  expect([logs, stage.three().gl.capabilities.maxTextures]).toEqual([[], maxTextures])
})

it.for(['fragment sampler', 'vertex sampler'])('has features and Appearances beside every %s', async (use) => {
  const logs = captureLogs()
  const stage = await mount(null, options)
  const indexBy = { texture: textureOf(3, 0, 0, 0, 8, 0, 0, 0) }
  await stage.update(scene(shaded(new Mesh(new PlaneGeometry(4, 2)), use, stage), { indexed: true, indexBy }))
  const frames = framesSelecting(stage, { id: 'red', indices: [8] })
  expect([36, 60].map((x) => stage.picker.pickSync(x, 36).index)).toEqual([3, 8])
  expect(wrongOutline(frames, { inside: (x, y) => x >= 48 && shows(frames.before, 'red')(x, y) })).toEqual([])

  const pair = instancedCards([-1.5, 1.5].map((x) => [x, 0, 0]))
  const look = <Appearance of={[{ id: 'red', indices: [1] }]} color="lime" />
  await stage.update(scene(shaded(pair, use, stage), { indexed: true }, look))
  const frame = stage.draw()
  expect([shows(frame, 'red')(26, 36), shows(frame, 'lime')(70, 36)]).toEqual([true, true])
  expect(logs).toEqual([])
})

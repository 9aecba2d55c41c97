import { Outline, Pickable } from 'react-three-pickable'
import { Material, ShaderChunk, ShaderLib } from 'three'
import { expect, it, onTestFinished } from 'vitest'
import { unculledBuiltIns } from '../../../testing/builtIns.tsx'
import { drawnByPick, framesSelecting, wrongOutline, wrongPicks } from '../../../testing/primaries.ts'
import { Card, instancedCards, Tile } from '../../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../../../testing/stage.tsx'

const options = { canvas: FLAT_VIEW, width: 120, height: 80 }

/** Changes a global of three's until the test ends. Returns the function that undoes it sooner. */
function patch(holder, name, change) {
  const original = holder[name]
  holder[name] = change(original)
  const undo = () => void (holder[name] = original)
  onTestFinished(undo)
  return undo
}

const append = (chunk, code) => () => patch(ShaderChunk, chunk, (source) => `${source}\n${code}`)
const afterBegin = (source) => source.replace('#include <begin_vertex>', '$&\ntransformed.x += 3.0;')
const RIGHT_HALF = 'gl_FragCoord.x > 30.0'

const card = (material) => <Card size={[1.6, 1.6]} position-x={-1.5} material={material} />
const point = (
  <points position-x={-1}>
    <bufferGeometry>
      <bufferAttribute attach="attributes-position" args={[new Float32Array(3), 3]} />
    </bufferGeometry>
    <pointsMaterial color="red" size={6} sizeAttenuation={false} />
  </points>
)
const sprite = (
  <sprite position-x={-1.5}>
    <spriteMaterial color="red" />
  </sprite>
)
const row = () => {
  const mesh = instancedCards(
    Array.from({ length: 20 }, (_, at) => [at / 20 - 2, 0, 0]),
    1,
  )
  mesh.material.color.set('red')
  return <primitive object={mesh} />
}

const PATCHES = {
  'Material.prototype.onBeforeCompile': [
    () =>
      patch(
        Material.prototype,
        'onBeforeCompile',
        () => (shader) => void (shader.vertexShader = afterBegin(shader.vertexShader)),
      ),
    card,
  ],
  ShaderLib: [() => patch(ShaderLib.basic, 'vertexShader', afterBegin), card],
  begin_vertex: [append('begin_vertex', 'transformed.x += 3.0;'), card],
  project_vertex: [append('project_vertex', 'gl_Position.x += gl_Position.w;'), card],
  'the last chunk': [append('fog_vertex', 'gl_Position.xy += vec2(1.0, 0.2);'), card],
  'a macro in common': [
    append('common', '#define projectionMatrix (projectionMatrix * -mat4(1,0,0,0, 0,1,0,0, 0,0,-1,0, 0,0,0,-1))'),
    card,
  ],
  'instances by their number': [append('begin_vertex', 'transformed.x += float(gl_InstanceID) * 0.15;'), row],
  'point size': [append('fog_vertex', 'gl_PointSize *= 6.0;'), () => point],
  sprites: [
    () =>
      patch(ShaderLib.sprite, 'vertexShader', (source) => source.replace('gl_Position =', 'mvPosition.x += 3.0; $&')),
    () => sprite,
  ],
  'a late discard': [append('dithering_fragment', `if (${RIGHT_HALF}) discard;`), card],
  'an early alpha': [
    append('color_fragment', `if (${RIGHT_HALF}) diffuseColor.a = 0.0;`),
    () => card({ transparent: true }),
  ],
  'a late alpha': [
    append('fog_fragment', `if (${RIGHT_HALF}) gl_FragColor.a = 0.0;`),
    () => card({ transparent: true }),
  ],
  'a late colour with its alpha': [
    append('fog_fragment', `if (${RIGHT_HALF}) gl_FragColor = vec4(0.0);`),
    () => card({ transparent: true }),
  ],
  'alpha just before it is written': [
    () => patch(ShaderChunk, 'opaque_fragment', (source) => `if (${RIGHT_HALF}) diffuseColor.a = 0.0;\n${source}`),
    () => card({ transparent: true }),
  ],
}

const outlined = (contents) => (
  <>
    <Pickable id="red">{contents}</Pickable>
    <Outline color="blue" width={3} />
  </>
)

it.for(Object.keys(PATCHES))('follows a patch of %s that is made after the first pick', async (name) => {
  const [apply, contents] = PATCHES[name]
  const logs = captureLogs()
  const stage = await mount(outlined(contents()), options)
  // The app has compiled nothing yet, so its first frame takes the patch.
  const idsInRow = () => Array.from({ length: 24 }, (_, at) => stage.picker.pickSync(at * 5 + 2, 40)?.id)
  const plain = idsInRow()
  apply()
  const frames = framesSelecting(stage, 'red')
  expect(idsInRow()).not.toEqual(plain)
  expect(wrongPicks(stage, frames.before, ['red'], 9)).toEqual([])
  expect(wrongOutline(frames)).toEqual([])
  expect(logs).toEqual([])
})

it.for(['begin_vertex', 'ShaderLib', 'Material.prototype.onBeforeCompile'])(
  'follows a patch of %s that was made before the mount',
  async (name) => {
    PATCHES[name][0]()
    const stage = await mount(outlined(card()), options)
    expect(stage.picker.pickSync(90, 40)?.id).toBe('red')
    expect(wrongPicks(stage, stage.draw(), ['red'], 9)).toEqual([])
  },
)

it.for(['begin_vertex', 'ShaderLib', 'Material.prototype.onBeforeCompile'])(
  'tells programs from before and after a patch of %s apart',
  async (name) => {
    const old = <Tile id="red" size={[1.6, 1.6]} position={[-1.5, 1, 0]} />
    // Dithering makes three compile another program.
    const fresh = (
      <Tile id="lime" color="lime" size={[1.6, 1.6]} position={[-1.5, -1, 0]} material={{ dithering: true }} />
    )
    const stage = await mount(
      <>
        {old}
        {null}
      </>,
      options,
    )
    stage.draw()
    const undo = PATCHES[name][0]()
    await stage.update(
      <>
        {old}
        {fresh}
      </>,
    )
    const frame = stage.draw()
    expect([frame.at(30, 20)[0], frame.at(90, 60)[1]]).toEqual([255, 255])
    expect(wrongPicks(stage, frame, undefined, 9)).toEqual([])
    undo()
    expect(wrongPicks(stage, stage.draw(), undefined, 9)).toEqual([])
  },
)

it('culls every built-in material on every kind of object', async () => {
  expect(await unculledBuiltIns()).toEqual(['control'])
})

it('still culls after a patch that moves nothing', async () => {
  append('fog_pars_vertex', 'varying vec3 fogWorld;')()
  append('fog_vertex', 'fogWorld = (modelMatrix * vec4(position, 1.0)).xyz;')()
  const stage = await mount(outlined(card()), options)
  expect([drawnByPick(stage, 30, 40).length, drawnByPick(stage, 100, 40).length]).toEqual([1, 0])
})

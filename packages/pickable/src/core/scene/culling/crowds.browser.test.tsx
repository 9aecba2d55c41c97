import font from '@pmndrs/assets/fonts/inter_black.woff.js'
import { Line, Text } from '@react-three/drei'
import { Pickable } from 'react-three-pickable'
import { Mesh, MeshBasicMaterial, PlaneGeometry, RawShaderMaterial, ShaderMaterial } from 'three'
import { expect, it, vi } from 'vitest'
import { skinned } from '../../../testing/builtIns.tsx'
import { costOfPicks, CROWD_VIEW, CROWDS, expectCheap, WEBGL_CROWDS } from '../../../testing/crowds.tsx'
import { drawnByPick, wrongPicks } from '../../../testing/primaries.ts'
import { placing, withHook } from '../../../testing/randomObjects.ts'
import { captureLogs, FLAT_VIEW, mount } from '../../../testing/stage.tsx'

const options = { canvas: FLAT_VIEW, width: 160, height: 120 }
const RED = 'void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }'

async function textIsLaidOut({ three }) {
  const waiting = []
  three().scene.traverse((object) => object.sync && waiting.push(object))
  await vi.waitUntil(() => waiting.every((text) => text.textRenderInfo && !text._isSyncing), { timeout: 40_000 })
}

it.for(Object.entries({ ...CROWDS, ...WEBGL_CROWDS }))('a pick looks at few of a crowd: %s', async ([, make]) => {
  const stage = await mount(make(), CROWD_VIEW)
  await textIsLaidOut(stage)
  stage.draw()
  expectCheap(await costOfPicks(stage))
})

const shift = (shader) => shader.replace('gl_Position = clip;', 'gl_Position = clip + vec4(0.0, 0.6, 0.0, 0.0);')
const POINTS = [
  [-3, -1],
  [3, -1],
]
const line = (props) => <Line points={POINTS} lineWidth={30} color="red" {...props} />
const text = (props) => (
  <Text font={font} fontSize={3} color="red" outlineColor="red" {...props}>
    HI
  </Text>
)
const shaded = (Kind, props) => (
  <mesh geometry={new PlaneGeometry(2, 2)} material={new Kind({ fragmentShader: RED, ...props })} />
)
const moved = () => withHook(new MeshBasicMaterial(), 'vertexShader', 'begin_vertex', 'transformed.y += 1.5;')

it.for([
  ['a line in world units', () => line({ worldUnits: true, lineWidth: 2 })],
  ['a line with a hook', () => line({ onBeforeCompile: (to) => (to.vertexShader = shift(to.vertexShader)) })],
  [
    'a line with an edited shader',
    () => line({ ref: (to) => void (to && (to.material.vertexShader = shift(to.material.vertexShader))) }),
  ],
  ['text with a wide outline', () => text({ fontSize: 1.5, outlineWidth: '10%', outlineOffsetX: 2 })],
  ['curved text', () => text({ curveRadius: 2, anchorX: 'left', 'rotation-y': -1.2 })],
  ['turned text', () => text({ orientation: '+y-x', anchorX: 'left' })],
  ['text whose material moves it', () => text({ fontSize: 2, material: moved() })],
  [
    'a shader that a define moves',
    () =>
      shaded(ShaderMaterial, {
        vertexShader: placing('position').replace('gl_Position', 'MOVE; gl_Position'),
        defines: { MOVE: 'eye.x += 2.0' },
      }),
  ],
  [
    'a shader with a projection of its own',
    () =>
      shaded(RawShaderMaterial, {
        vertexShader: `uniform mat4 projectionMatrix, modelViewMatrix; attribute vec3 position; ${placing('position')}`,
        uniforms: { projectionMatrix: { value: [0.7, 0, 0, 0, 0, 0.7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1] } },
      }),
  ],
])('picks all that shows of %s', async ([, make]) => {
  const stage = await mount(<Pickable id="red">{make()}</Pickable>, options)
  await textIsLaidOut(stage)
  expect(wrongPicks(stage, stage.draw(), ['red'], 7)).toEqual([])
})

it('poses no vertex of a skin whose bounds proxy is far from the pointer', async () => {
  const mesh = skinned(new PlaneGeometry(2, 2, 8, 8), new MeshBasicMaterial())
  const stage = await mount(
    <Pickable id="skin" proxy="bounds">
      <primitive object={mesh} />
    </Pickable>,
    options,
  )
  stage.draw()
  const posed = vi.spyOn(mesh, 'getVertexPosition')
  expect(stage.picker.pickSync(5, 5)).toBeNull()
  expect(posed).not.toHaveBeenCalled()
  expect(stage.picker.pickSync(80, 60).id).toBe('skin')
})

it('culls a mesh whose arrays were freed by its bounding box', async () => {
  const mesh = Object.assign(new Mesh(new PlaneGeometry(2, 2), new MeshBasicMaterial()), { name: 'freed' })
  const { position } = mesh.geometry.attributes
  mesh.geometry.computeBoundingBox()
  position.onUpload(() => (position.array = null))
  const stage = await mount(<primitive object={mesh} />, options)
  stage.draw()
  expect([drawnByPick(stage, 5, 5), drawnByPick(stage, 80, 60)]).toEqual([[], ['freed']])
})

it('says once that many objects have no bound, and not when the app has stated one', async () => {
  const logs = captureLogs()
  const material = new ShaderMaterial({
    vertexShader: placing('position * 1.1'),
    fragmentShader: RED,
    name: 'swelling',
  })
  const geometry = new PlaneGeometry(0.1, 0.1)
  const meshes = Array.from({ length: 200 }, (_, at) => <mesh key={at} {...{ geometry, material }} />)
  material.userData.pickPadding = 0.1
  const stage = await mount(meshes, options)
  stage.draw()
  stage.picker.pickSync(5, 5)
  expect(logs).toEqual([])
  material.userData = {}
  for (const x of [5, 6]) stage.picker.pickSync(x, 5)
  expect(logs).toEqual([expect.stringMatching(/200 object.*"swelling".*userData\.pickPadding/)])
})

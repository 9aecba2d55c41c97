import font from '@pmndrs/assets/fonts/inter_black.woff.js'
import { Edges, Instance, Instances, Line, Text } from '@react-three/drei'
import { Pickable, PickStatic } from 'react-three-pickable'
import { BoxGeometry, Matrix4, MeshBasicMaterial, PlaneGeometry } from 'three'
import { expect, vi } from 'vitest'
import { PickList } from '../core/picking/PickList.ts'
import { placing, WHITE, withHook } from './randomObjects.ts'
import { FLAT_VIEW } from './stage.tsx'

// Crowds as people write them in JSX: a grid of small things, each in a Pickable that is named by its number.

const SIDE = 12
export const CROWD_SIZE = SIDE * SIDE
export const CROWD_VIEW = { canvas: FLAT_VIEW, width: 40 * SIDE, height: 40 * SIDE }

const placeOf = (at) => [(at % SIDE) * 2 - SIDE + 1, Math.floor(at / SIDE) * 2 - SIDE + 1, 0]
const each = (make) => Array.from({ length: CROWD_SIZE }, (_, at) => make(at, placeOf(at)))

export function crowd(contents, props = {}) {
  return each((at, place) => (
    <Pickable key={at} id={`${at}`} {...props}>
      {contents(place)}
    </Pickable>
  ))
}

const square = new PlaneGeometry()
const plain = new MeshBasicMaterial()
const card = (props) => <mesh geometry={square} material={plain} {...props} />
const wrapped = ([x, y]) => (
  <group position-x={x}>
    <group rotation-z={Math.PI / 2}>
      <group scale={2}>{card({ 'position-x': y / 2, scale: 0.5 })}</group>
    </group>
  </group>
)
const halved = (parts) =>
  parts.length === 1 ? (
    parts
  ) : (
    <>
      <group>{halved(parts.slice(0, parts.length >> 1))}</group>
      <group>{halved(parts.slice(parts.length >> 1))}</group>
    </>
  )
const still = (contents) => <PickStatic>{contents}</PickStatic>

/** For any renderer. */
export const CROWDS = {
  'position on the mesh': () => crowd((position) => card({ position })),
  'three wrappers': () => crowd(wrapped),
  'a binary tree': () => halved(crowd((position) => card({ position }))),
  'static, with baked positions': () => still(crowd((place) => card({ geometry: square.clone().translate(...place) }))),
  'static, with edge lines': () =>
    still(crowd((position) => card({ position, children: <lineSegments geometry={square} /> }))),
  'static, with a stated bound': () =>
    still(crowd((position) => card({ position, onBeforeRender() {}, userData: { pickPadding: 0.1 } }))),
  'static, with bounds proxies': () => still(crowd(wrapped, { proxy: 'bounds' })),
  'bounds proxies': () => crowd((position) => card({ position, geometry: new BoxGeometry() }), { proxy: 'bounds' }),
  sprites: () => crowd((position) => <sprite position={position} scale={0.5} />),
  "drei's Instances": () => (
    <Instances geometry={square} material={plain}>
      {crowd((position) => (
        <Instance position={position} />
      ))}
    </Instances>
  ),
}

/** These have GLSL. */
export const WEBGL_CROWDS = {
  'a plain ShaderMaterial': () =>
    crowd((position) => (
      <mesh position={position} geometry={square}>
        <shaderMaterial vertexShader={placing('position')} fragmentShader={WHITE} />
      </mesh>
    )),
  'a hook on the fragment shader': () =>
    crowd((position) =>
      card({
        position,
        material: withHook(plain.clone(), 'fragmentShader', 'color_fragment', 'diffuseColor.r = 0.5;'),
      }),
    ),
  "drei's Line": () =>
    crowd(([x, y]) => (
      <Line
        points={[
          [x - 0.3, y],
          [x + 0.3, y],
        ]}
        lineWidth={12}
      />
    )),
  "static, with drei's Edges": () => still(crowd((position) => card({ position, children: <Edges lineWidth={4} /> }))),
  "drei's Text": () =>
    crowd((position) => (
      <Text font={font} position={position} fontSize={0.7} outlineWidth="20%">
        I
      </Text>
    )),
}

/** Picks some of the crowd, and gives the most that one pick took. */
export async function costOfPicks(stage) {
  const cost = { objects: 0, targets: 0, matrices: 0 }
  await stage.picker.pick(1, 1)
  for (const at of [0, 17, 77, CROWD_SIZE - 1]) {
    stage.draw()
    const [x, y] = stage.project(...placeOf(at))
    const products = vi.spyOn(Matrix4.prototype, 'multiplyMatrices')
    const lists = vi.spyOn(PickList.prototype, 'request')
    const picking = stage.picker.pick(x, y)
    const list = lists.mock.contexts[0]
    cost.matrices = Math.max(cost.matrices, products.mock.calls.length)
    cost.objects = Math.max(cost.objects, list.request().lists[0].objects.length)
    cost.targets = Math.max(cost.targets, list.table.targets.length)
    products.mockRestore()
    lists.mockRestore()
    expect((await picking)?.id).toBe(`${at}`)
  }
  return cost
}

/** A pick that looked at each of the crowd would take more of any of these. */
export function expectCheap({ objects, targets, matrices }) {
  expect(objects, 'objects drawn').toBeLessThanOrEqual(4)
  expect(targets, 'ids given').toBeLessThanOrEqual(4)
  expect(matrices, 'matrix products').toBeLessThan(CROWD_SIZE * 0.7)
}

import { KINDS } from '@pickable/scenes/kinds/index.ts'
import { Mask, useMask } from '@react-three/drei'
import { Suspense, use } from 'react'
import { IdScope, Pickable, PickableModel, PickStatic } from 'react-three-pickable'
import { BoxGeometry, DoubleSide, Group, Mesh, MeshLambertMaterial } from 'three'
import { Card, instancedCards } from '../shapes.tsx'

/** The kinds whose materials are three's own and unlit, so that a look can be given to them by hand. */
export const PLAIN_KINDS = KINDS.filter(({ name }) =>
  /^(alphaTest|Skin|Morph targets|Invisible objects|Material array|Negative scale|drawRange|renderOrder|depthTest off)$/.test(
    name,
  ),
)

export const CANVAS = {
  shadows: 'basic',
  gl: { stencil: true },
  camera: { position: [0, 0, 14], fov: 35, near: 1, far: 50 },
}

/** What an app would load once. */
export function createAssets() {
  const shared = new MeshLambertMaterial({ color: 'orange', side: DoubleSide })
  const part = (name, ...size) => Object.assign(new Mesh(new BoxGeometry(...size), shared), { name, castShadow: true })
  const model = new Group().add(part('body', 1, 1.4, 0.5).add(part('arm', 1.2, 0.5, 0.4).translateX(0.9).rotateZ(0.5)))
  const cards = instancedCards(
    [0, 1, 2, 3].map((at) => [at * 1.1 - 1.6, 0, 0]),
    0.9,
  )
  cards.material.side = DoubleSide
  return { shared, model, cards, never: new Promise(() => {}) }
}

function Masked() {
  return <Card size={[2.4, 2.4]} color="lime" material={useMask(7)} />
}

function Waiting({ on }) {
  return on ? use(on) : null
}

export function TogetherScene({ state, assets: { shared, model, cards, never }, kind }) {
  const knot = (id, x, z) => (
    <Pickable id={`knots/${id}`} position={[x, 0, z]}>
      <mesh material={shared} castShadow receiveShadow>
        <torusKnotGeometry args={[0.6, 0.25, 24, 5]} />
      </mesh>
    </Pickable>
  )
  const things = {
    knots: [
      [-3.5, 2, 1],
      <Pickable key="" id="knots">
        {knot('near', 0, 0.6)}
        {knot('far', 0.9, -0.7)}
      </Pickable>,
    ],
    cards: [
      [-2.6, -0.6, 0.51],
      <Pickable key="" id="cards" indexed>
        <primitive object={cards} castShadow />
      </Pickable>,
    ],
    window: [
      [0.4, 2.2, 0.023],
      <>
        <Pickable id="window">
          <Mask id={7} position-z={0.2}>
            <circleGeometry args={[0.9, 12]} />
          </Mask>
          <Card size={[2, 0.4]} position={[0, -1, 0.3]} castShadow />
        </Pickable>
        <Pickable id="inside">
          <Masked />
        </Pickable>
      </>,
    ],
    robot: [[-3, -2.6, 0.034], <PickableModel key="" id="robot" model={model} rotation-y={0.4} />],
    twin: [[-0.8, -2.4, 0.045], <PickableModel key="" id="twin" model={model} rotation-x={0.4} />],
    label: [
      [-2, 0.6, -0.556],
      <Pickable key="" id="label">
        <Card size={[3, 1.4]} color="violet" renderOrder={2} material={{ transparent: true }} />
      </Pickable>,
    ],
    kind: [
      [3, -1, 1.067],
      <IdScope key="" name="kind">
        <group scale={0.5}>
          <kind.Scene changed={state.changed} />
        </group>
      </IdScope>,
    ],
  }
  return (
    <>
      <ambientLight />
      <directionalLight position={[3, 4, 8]} intensity={1.5} castShadow shadow-mapSize={128} shadow-bias={-0.01} />
      <Pickable id="floor" position-z={-2.578}>
        <mesh receiveShadow>
          <planeGeometry args={[11, 8]} />
          <meshLambertMaterial color="gray" />
        </mesh>
      </Pickable>
      {Object.entries(things).map(([name, [place, contents]]) => {
        const { offset, mounts, suspended } = state.things[name]
        return (
          <group key={name} position={place.map((value, axis) => value + offset[axis])}>
            <Suspense key={mounts}>
              <PickStatic version={`${state.changed}`}>{contents}</PickStatic>
              <Waiting on={suspended && never} />
            </Suspense>
          </group>
        )
      })}
    </>
  )
}

import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, PickStatic, type PickStaticProps } from 'react-three-pickable'

const SIDE = 12
const COLORS = ['#38bdf8', '#818cf8', '#2dd4bf', '#c084fc', '#e2e8f0']

function Tower({ index, layout }: { index: number; layout: number }): ReactElement {
  const [x, z] = [index % SIDE, Math.floor(index / SIDE)]
  const height = 1.4 + Math.sin(x * 0.7 + layout) * Math.cos(z * 0.6 + layout)
  return (
    <Pickable id={`tower-${index}`} position={[x - SIDE / 2 + 0.5, height / 2, z - SIDE / 2 + 0.5]}>
      <mesh name={`tower-${index}`} scale={[0.7, height, 0.7]}>
        <boxGeometry />
        <meshLambertMaterial color={COLORS[index % COLORS.length]} />
      </mesh>
    </Pickable>
  )
}

/** Each version is another layout. Change it in the same render as whatever moves. */
export function StaticTown({ version = 0 }: PickStaticProps): ReactElement {
  return (
    <>
      <PickingLayer />
      <PickStatic version={version}>
        {Array.from({ length: SIDE * SIDE }, (_, index) => (
          <Tower key={index} index={index} layout={Number(version)} />
        ))}
      </PickStatic>
      <Outline color="#ffa62b" width={3} />
    </>
  )
}

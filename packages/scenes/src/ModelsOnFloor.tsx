import bunnyUrl from '@pmndrs/assets/models/bunny.glb.js'
import logoUrl from '@pmndrs/assets/models/pmndrs.glb.js'
import suzanneUrl from '@pmndrs/assets/models/suzi.glb.js'
import { Suspense, type ReactElement } from 'react'
import { Pickable } from 'react-three-pickable'
import { Model } from './Model.tsx'
import { PALETTE } from './palette.ts'

const EXHIBITS = [
  { id: 'bunny', url: bunnyUrl, color: PALETTE[4], height: 2, x: -2.8, turn: 0.5, title: 'Stanford bunny' },
  { id: 'suzanne', url: suzanneUrl, color: PALETTE[2], height: 1.7, x: 0, turn: 0, title: 'Blender’s monkey' },
  { id: 'logo', url: logoUrl, color: PALETTE[1], height: 1.8, x: 2.8, turn: -0.5, title: 'Poimandres logo' },
]

/** Three models that load after their Pickables have mounted. The floor is not pickable: it only hides things. */
export function ModelsOnFloor(): ReactElement {
  return (
    <>
      {EXHIBITS.map(({ id, x, turn, title, ...model }) => (
        <Pickable key={id} id={id} data={title} position={[x, 0, 0]} rotation={[0, turn, 0]}>
          <Suspense>
            <Model name={id} {...model} />
          </Suspense>
        </Pickable>
      ))}
      <mesh name="floor" position={[0, -0.1, 0]} receiveShadow>
        <cylinderGeometry args={[4.4, 4.4, 0.2, 96]} />
        <meshStandardMaterial color="#334155" roughness={0.9} />
      </mesh>
    </>
  )
}

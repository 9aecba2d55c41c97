import type { ReactElement } from 'react'
import { Outline, PickingLayer } from 'react-three-pickable'
import { MovingSpheres, type MovingSpheresProps } from '../MovingSpheres.tsx'

export function SphereCloud(props: MovingSpheresProps): ReactElement {
  return (
    <>
      <PickingLayer />
      <MovingSpheres {...props} />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}

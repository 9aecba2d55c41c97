import type { ReactElement } from 'react'
import { Outline, Pickable, PickingLayer, useHovered } from 'react-three-pickable'
import { Galaxy } from '../Galaxy.tsx'

export function PickableStars({ speed }: { speed: number }): ReactElement {
  const hovered = useHovered()
  return (
    <>
      <PickingLayer hover radius={6} dragSelect="lasso" dragSelectKey="shift" />
      <Pickable id="stars" indexed>
        <Galaxy speed={hovered ? 0 : speed} />
      </Pickable>
      <Outline of="hover" color="#4ade80" width={6} />
      <Outline color="#ffa62b" width={4} />
    </>
  )
}

import type { ReactElement } from 'react'
import { Section } from 'react-three-pickable'
import { Plane, Vector3 } from 'three'
import { MergedBuilding } from './MergedBuilding.tsx'

export function FloorPlan({ height }: { height: number }): ReactElement {
  return (
    <>
      <MergedBuilding />
      <Section plane={new Plane(new Vector3(0, -1, 0), height)} caps="#be123c" />
    </>
  )
}

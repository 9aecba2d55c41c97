import type { ReactElement } from 'react'
import { Appearance, Pickable, PickingLayer } from 'react-three-pickable'
import { Color } from 'three'
import { CubeField } from '../CubeField.tsx'

const HEAT = Array.from({ length: 36 }, (_, index) => 1 - Math.hypot((index % 6) - 2, Math.floor(index / 6) - 3) / 4.5)
const [COLD, HOT] = [new Color('royalblue'), new Color('orangered')]

// Outside the component, so that they are not asked again when it renders.
const colorOf = (_: unknown, index = 0): Color => COLD.clone().lerp(HOT, HEAT[index]!)
const opacityOf = (_: unknown, index = 0): number | undefined => (HEAT[index]! < 0.25 ? 0.25 : undefined)

export function HeatedColumns(): ReactElement {
  return (
    <>
      <PickingLayer hover />
      <Pickable id="columns" indexed>
        <CubeField side={6} spacing={1} />
      </Pickable>
      <Appearance of="all" color={colorOf} opacity={opacityOf} />
      <Appearance of="hover" color="white" />
      <Appearance of="selection" hidden />
    </>
  )
}

import type { ReactElement } from 'react'
import { Outline, PickingLayer, Section, type SectionProps } from 'react-three-pickable'
import { Plane, Vector3 } from 'three'
import { Machine } from '../Machine.tsx'
import { OUTLINE } from '../palette.ts'

/** The normals of each cut's planes. They point at what is kept. */
const NORMALS = {
  front: [new Vector3(0, 0, -1)],
  top: [new Vector3(0, -1, 0)],
  slanted: [new Vector3(-1, -1, -2).normalize()],
  'front and top': [new Vector3(0, 0, -1), new Vector3(0, -1, 0)],
}

export interface CutMachineProps extends Omit<SectionProps, 'plane'> {
  cut: keyof typeof NORMALS
  constant: number
}

export function CutMachine({ cut, constant, ...props }: CutMachineProps): ReactElement {
  return (
    <>
      <PickingLayer />
      <Machine />
      <Section plane={NORMALS[cut].map((normal) => new Plane(normal, constant))} {...props} />
      <Outline color={OUTLINE} width={3} />
    </>
  )
}

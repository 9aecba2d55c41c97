import type { ReactElement } from 'react'
import { Outline, PickingLayer } from 'react-three-pickable'
import { CubeChain } from '../CubeChain.tsx'

export function HingedCubes(): ReactElement {
  return (
    <>
      <PickingLayer />
      <CubeChain />
      <gridHelper args={[8, 8, '#475569', '#293548']} position={[1, -0.01, 1]} />
      <Outline color="#ffa62b" width={3} />
    </>
  )
}

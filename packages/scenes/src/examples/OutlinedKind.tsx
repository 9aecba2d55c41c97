import type { ReactElement } from 'react'
import { Outline, PickingLayer, PickingProvider, type OutlineProps } from 'react-three-pickable'
import { canvasPropsOf, KINDS } from '../kinds/index.ts'
import { Canvas } from '../stage/Canvas.tsx'
import '../stage/stage.css'

export interface OutlinedKindProps extends OutlineProps {
  kind: string
  changed: boolean
}

export function OutlinedKind({ kind: name, changed, ...outline }: OutlinedKindProps): ReactElement {
  const kind = KINDS.find((one) => one.name === name)!
  return (
    <PickingProvider key={name} defaultSelection={[{ id: 'subject' }]}>
      <div className="stage stage-boxed">
        <Canvas {...canvasPropsOf(kind)}>
          <PickingLayer {...kind.layer} />
          <kind.Scene changed={changed} />
          <Outline {...outline} />
        </Canvas>
      </div>
    </PickingProvider>
  )
}

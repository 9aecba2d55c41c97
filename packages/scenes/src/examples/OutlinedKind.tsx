import type { ReactElement } from 'react'
import { Outline, PickingLayer, PickingProvider } from 'react-three-pickable'
import { canvasPropsOf, KINDS } from '../kinds/index.ts'
import { Canvas } from '../stage/Canvas.tsx'
import '../stage/stage.css'

export interface OutlinedKindProps {
  kind: string
  changed: boolean
}

export function OutlinedKind({ kind: name, changed }: OutlinedKindProps): ReactElement {
  const kind = KINDS.find((one) => one.name === name)
  if (!kind) throw new Error('Choose a kind of scene with the "kind" control.')
  return (
    <PickingProvider key={name} defaultSelection={[{ id: 'subject' }]}>
      <div className="stage stage-boxed">
        <Canvas {...canvasPropsOf(kind)}>
          <PickingLayer {...kind.layer} />
          <kind.Scene changed={changed} />
          <Outline color="white" width={4} />
        </Canvas>
      </div>
    </PickingProvider>
  )
}

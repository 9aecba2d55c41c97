import { Html } from '@react-three/drei'
import { useState, type CSSProperties, type ReactElement } from 'react'
import { anchorOf, Pickable, PickingLayer, Pin, type Anchor } from 'react-three-pickable'
import { WavingFigure } from '../WavingFigure.tsx'

const BADGE: CSSProperties = { padding: '2px 8px', borderRadius: 12, background: '#ffa62b', color: 'black' }

export function PinnedFigure(): ReactElement {
  const [anchors, setAnchors] = useState<Anchor[]>([
    { id: 'figure', point: [0, 0.2, 0.6] },
    { id: 'figure', point: [0, -0.4, -0.6] },
  ])
  return (
    <>
      <PickingLayer onPick={({ hit }) => hit && setAnchors((before) => [...before, anchorOf(hit)])} />
      <Pickable id="figure" selectable={false}>
        <WavingFigure />
      </Pickable>
      {anchors.map((anchor, at) => (
        <Pin key={at} at={anchor}>
          {(visible) => (
            <Html center style={{ ...BADGE, opacity: visible ? 1 : 0.3, pointerEvents: 'none' }}>
              {at + 1}
            </Html>
          )}
        </Pin>
      ))}
    </>
  )
}

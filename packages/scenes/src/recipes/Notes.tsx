import { Html, OrbitControls, useGLTF } from '@react-three/drei'
import { useState, type CSSProperties, type ReactElement } from 'react'
import { anchorOf, PickableModel, PickingLayer, PickingProvider, Pin } from 'react-three-pickable'
import type { Anchor, LayerPickEvent } from 'react-three-pickable'
import truckUrl from '../models/truck.gltf?url'
import { Canvas } from '../stage/Canvas.tsx'

const NOTE: CSSProperties = { padding: '4px 8px', borderRadius: '0 8px 8px', background: 'gold', color: 'black' }

function Truck(): ReactElement {
  return <PickableModel id="truck" model={useGLTF(truckUrl)} position-y={-1.2} />
}

export default function App(): ReactElement {
  const [text, setText] = useState('Scratched')
  const [notes, setNotes] = useState<{ text: string; anchor: Anchor }[]>([])

  function addNote({ hit }: LayerPickEvent): void {
    if (hit && text) setNotes((before) => [...before, { text, anchor: anchorOf(hit) }])
  }

  const zoom = Math.min(1, innerWidth / innerHeight)
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas frameloop="demand" camera={{ position: [6, 4, 9], fov: 35, zoom }}>
          <PickingLayer onPick={addNote} />
          <Truck />
          {notes.map((note, at) => (
            <Pin key={at} at={note.anchor}>
              <Html style={{ ...NOTE, whiteSpace: 'nowrap', pointerEvents: 'none' }}>{note.text}</Html>
            </Pin>
          ))}
          <ambientLight />
          <directionalLight position={[3, 8, 6]} intensity={2} />
          <OrbitControls />
        </Canvas>
      </PickingProvider>
      <label style={{ position: 'absolute', top: 0, margin: 16 }}>
        Write a note, then click the truck: <input value={text} onChange={(event) => setText(event.target.value)} />
      </label>
    </main>
  )
}

import { useRef, useState, type CSSProperties, type PointerEvent, type ReactElement } from 'react'
import { Pickable, PickingLayer, PickingProvider, type Hit } from 'react-three-pickable'
import { Canvas } from '../stage/Canvas.tsx'

const TIP: CSSProperties = { position: 'fixed', padding: 8, borderRadius: 6, background: 'white', color: 'black' }

export default function App(): ReactElement {
  const tip = useRef<HTMLDivElement>(null!)
  const [text, setText] = useState('')
  const show = (hit: Hit | null): void => setText(hit ? String(hit.data) : '')

  // Not state, so that a move renders nothing. The percentage keeps the tip between the window's sides.
  function follow({ clientX, clientY }: PointerEvent): void {
    tip.current.style.translate = `calc(${clientX}px - ${(100 * clientX) / innerWidth}%) calc(${clientY}px - 140%)`
  }

  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas
          frameloop="demand"
          camera={{ position: [0, 0, 10], fov: 35, zoom: Math.min(1, innerWidth / innerHeight) }}
          onPointerMove={follow}
          onPointerDown={follow}
        >
          <PickingLayer hover onHover={show} onPick={({ hit }) => show(hit)} />
          <Pickable data="Saturn, a gas giant">
            <mesh>
              <sphereGeometry args={[1.2, 48, 24]} />
              <meshStandardMaterial color="burlywood" emissive="#221a10" />
            </mesh>
          </Pickable>
          <Pickable name="rings" data="The rings, mostly ice" rotation={[-1, 0.3, 0]}>
            <mesh>
              <ringGeometry args={[1.8, 2.7, 64]} />
              <meshStandardMaterial color="lightblue" />
            </mesh>
          </Pickable>
          <directionalLight position={[-3, 4, 6]} intensity={3} />
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16 }}>Point at the planet or its rings, or tap them.</p>
      <div ref={tip} role="tooltip" hidden={!text} style={{ ...TIP, top: 0, left: 0, pointerEvents: 'none' }}>
        {text}
      </div>
    </main>
  )
}

import { OrbitControls } from '@react-three/drei'
import type { CanvasProps } from '@react-three/fiber'
import type { ReactElement, ReactNode } from 'react'
import { BACKGROUND } from '../palette.ts'
import { Canvas } from './Canvas.tsx'
import { Framing } from './Framing.tsx'
import './stage.css'

export interface StageProps extends CanvasProps {
  /** The point that the camera orbits. */
  target?: [number, number, number]
  /** The narrowest width over height that holds the subject. On a narrower screen the view widens. */
  aspect?: number
  /** DOM content, laid over the canvas, or under it on a phone. */
  panels?: ReactNode
}

/** A lit, orbitable canvas that fills its parent. It knows nothing of picking, so stories show that part in full. */
export function Stage({
  target = [0, 0, 0],
  aspect = 1.4,
  panels,
  children,
  ...canvasProps
}: StageProps): ReactElement {
  return (
    <div className="stage" style={{ background: BACKGROUND }}>
      <Canvas {...canvasProps}>
        <color attach="background" args={[BACKGROUND]} />
        <hemisphereLight args={['#ffffff', '#1e293b', 1.2]} />
        <directionalLight position={[3, 8, 6]} intensity={2.2} castShadow shadow-mapSize={1024} shadow-radius={3} />
        <OrbitControls makeDefault target={target} />
        <Framing aspect={aspect} />
        {children}
      </Canvas>
      {panels && <div className="stage-panels">{panels}</div>}
    </div>
  )
}

import { PointerLockControls } from '@react-three/drei'
import type { CanvasProps } from '@react-three/fiber'
import { useId, useState, type ReactElement, type ReactNode } from 'react'
import { Canvas } from '../stage/Canvas.tsx'
import '../stage/stage.css'
import './voxels.css'

const SKY = '#a5d4f5'

/** A daylit canvas with mouse look and a crosshair. */
export function FirstPersonStage({
  panels,
  children,
  ...canvasProps
}: CanvasProps & { panels?: ReactNode }): ReactElement {
  const [isLocked, setLocked] = useState(false)
  const id = useId()
  return (
    <div className="stage">
      <div className="voxel-view">
        <Canvas {...canvasProps}>
          <color attach="background" args={[SKY]} />
          <fog attach="fog" args={[SKY, 16, 60]} />
          <hemisphereLight args={['#ffffff', '#64748b', 1.5]} />
          <directionalLight position={[3, 8, 6]} intensity={2} />
          <PointerLockControls
            selector={`#${CSS.escape(id)}`}
            onLock={() => setLocked(true)}
            onUnlock={() => setLocked(false)}
          />
          {children}
        </Canvas>
        <div className="voxel-crosshair" />
        {/* It covers the canvas, so that the click that takes the pointer does not also build. */}
        <button id={id} type="button" className="voxel-enter" hidden={isLocked}>
          <span className="panel">Click to look around</span>
        </button>
      </div>
      <div className="stage-panels">{panels}</div>
    </div>
  )
}

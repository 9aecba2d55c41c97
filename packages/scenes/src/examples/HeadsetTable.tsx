import { useThree } from '@react-three/fiber'
import { useRef, useState, type ReactElement, type ReactNode } from 'react'
import {
  Joint,
  JointDragging,
  Outline,
  Pickable,
  PickingLayer,
  PickingProvider,
  XRPicking,
  type XRPickingProps,
} from 'react-three-pickable'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { Vector3, type Group, type WebGLRenderer } from 'three'
import { SelectionPanel } from '../stage/SelectionPanel.tsx'
import { Stage } from '../stage/Stage.tsx'

/** A beam from a controller. What follows a controller blocks no pick. */
function Beam({ index }: { index: number }): ReactElement {
  const controller = useThree((state) => state.gl.xr.getController(index))
  return (
    <primitive object={controller}>
      <mesh position-z={-1}>
        <boxGeometry args={[0.004, 0.004, 2]} />
        <meshBasicMaterial color="#e2e8f0" />
      </mesh>
    </primitive>
  )
}

/** Stays on the pointer's ray, as far along it as where it was grabbed. The mouse uses the same handlers. */
function Carried({ id, children }: { id: string; children: ReactNode }): ReactElement {
  const group = useRef<Group>(null!)
  const [start] = useState(() => new Vector3())
  return (
    <Pickable
      id={id}
      ref={group}
      onDragStart={() => start.copy(group.current.position)}
      onDrag={({ hit, ray }) => ray.at(hit.distance, group.current.position).sub(hit.point).add(start)}
      onDragEnd={({ cancelled }) => cancelled && group.current.position.copy(start)}
    >
      {children}
    </Pickable>
  )
}

export function HeadsetTable(props: XRPickingProps): ReactElement {
  const [renderer, setRenderer] = useState<WebGLRenderer>()
  const [problem, setProblem] = useState('')
  const enter = async (): Promise<void> => {
    if (!navigator.xr) throw new Error('This browser has no WebXR.')
    const features = { requiredFeatures: ['local-floor'], optionalFeatures: ['hand-tracking'] }
    await renderer?.xr.setSession(await navigator.xr.requestSession('immersive-vr', features))
  }
  const toggle = (): void => {
    setProblem('')
    ;(renderer?.xr.getSession()?.end() ?? enter()).catch((error) => setProblem(String(error)))
  }

  const panels = (
    <>
      <section className="panel" aria-label="Headset">
        <button type="button" disabled={!renderer} onClick={toggle}>
          Enter or leave VR
        </button>
        <p aria-live="polite">{problem}</p>
      </section>
      <SelectionPanel hint="The trigger selects, and with the grip it adds. Carry the ball, turn the lever, or select the crate and pull its arrows." />
    </>
  )
  return (
    <PickingProvider>
      <Stage
        frameloop="demand"
        camera={{ position: [0, 1.6, 0.4], fov: 50 }}
        target={[0, 1.2, -1.5]}
        panels={panels}
        onCreated={({ gl }) => setRenderer(gl)}
      >
        <PickingLayer hover />
        <XRPicking {...props} />
        <Outline color="#ffa62b" />
        <Outline of="hover" color="#ffffff" />
        <JointDragging />
        <SelectionGizmo size={0.6} />
        <Beam index={0} />
        <Beam index={1} />

        <mesh position={[0, 0.97, -1.5]}>
          <boxGeometry args={[2, 0.06, 0.9]} />
          <meshStandardMaterial color="#475569" />
        </mesh>
        <Carried id="ball">
          <mesh name="ball" position={[-0.6, 1.15, -1.4]}>
            <sphereGeometry args={[0.15]} />
            <meshStandardMaterial color="#38bdf8" />
          </mesh>
        </Carried>
        <Pickable id="crate" position={[0, 1.15, -1.5]}>
          <mesh name="crate" rotation-y={0.5}>
            <boxGeometry args={[0.3, 0.3, 0.3]} />
            <meshStandardMaterial color="#c084fc" />
          </mesh>
        </Pickable>
        <Joint id="lever" position={[0.6, 1, -1.5]} axis="z" limits={[-1, 1]}>
          <mesh name="lever" position-y={0.25}>
            <capsuleGeometry args={[0.05, 0.4]} />
            <meshStandardMaterial color="#4ade80" />
          </mesh>
        </Joint>
      </Stage>
    </PickingProvider>
  )
}

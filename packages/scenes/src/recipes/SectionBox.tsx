import { OrbitControls } from '@react-three/drei'
import { useRef, useState, type ReactElement } from 'react'
import {
  Outline,
  Pickable,
  PickingLayer,
  PickingProvider,
  PickThrough,
  Section,
  useSelection,
} from 'react-three-pickable'
import { BoxGeometry, MathUtils, Plane, Vector3 } from 'three'
import { Canvas } from '../stage/Canvas.tsx'

const AXES = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) }
const [REACH, THINNEST] = [2.2, 0.4]
const CUBE = new BoxGeometry()
const LAYERS = [
  { id: 'crust', radius: 2, color: 'steelblue' },
  { id: 'mantle', radius: 1.8, color: 'firebrick' },
  { id: 'core', radius: 1, color: 'gold' },
]

interface HandleProps {
  name: string
  position: Vector3
  axis: Vector3
  onMove: (to: number) => void
}

function Handle({ axis, onMove, ...props }: HandleProps): ReactElement {
  const start = useRef(0)
  return (
    <Pickable
      {...props}
      selectable={false}
      cursor="grab"
      onDragStart={() => (start.current = props.position.dot(axis))}
      onDrag={({ hit, ray }) => {
        // The grabbed point slides along the axis, to where it is nearest the pointer's ray.
        const [from, to] = [-2, 2].map((side) => hit.point.clone().addScaledVector(axis, side * REACH))
        const nearest = new Vector3()
        ray.distanceSqToSegment(from!, to!, undefined, nearest)
        onMove(start.current + nearest.sub(hit.point).dot(axis))
      }}
      onDragEnd={({ cancelled }) => cancelled && onMove(start.current)}
    >
      <mesh>
        <sphereGeometry args={[0.14]} />
        <meshBasicMaterial color="white" />
      </mesh>
    </Pickable>
  )
}

function SectionBox(): ReactElement {
  const [min, setMin] = useState(() => new Vector3(-REACH, -REACH, -REACH))
  const [max, setMax] = useState(() => new Vector3(REACH, 1.3, 0.6))
  const centre = min.clone().lerp(max, 0.5)
  // Each plane faces into the box, because what is behind a plane is cut away.
  const planes = Object.values(AXES).flatMap((axis) => [
    new Plane(axis, -min.dot(axis)),
    new Plane(axis.clone().negate(), max.dot(axis)),
  ])
  const faces = Object.entries(AXES).flatMap(([name, axis], at) => [
    { name: `min-${name}`, axis, at, corner: min, set: setMin, low: -REACH, high: max.dot(axis) - THINNEST },
    { name: `max-${name}`, axis, at, corner: max, set: setMax, low: min.dot(axis) + THINNEST, high: REACH },
  ])
  return (
    <>
      <Section plane={planes} of={[{ id: 'planet' }]} />
      {faces.map(({ name, axis, at, corner, set, low, high }) => (
        <Handle
          key={name}
          name={name}
          axis={axis}
          position={centre.clone().setComponent(at, corner.dot(axis))}
          onMove={(to) => set(corner.clone().setComponent(at, MathUtils.clamp(to, low, high)))}
        />
      ))}
      <PickThrough>
        <lineSegments position={centre} scale={max.clone().sub(min)}>
          <edgesGeometry args={[CUBE]} />
          <lineBasicMaterial color="slategray" />
        </lineSegments>
      </PickThrough>
    </>
  )
}

function Status(): ReactElement {
  const [selected] = useSelection()
  return (
    <output style={{ position: 'absolute', top: 0, margin: 16 }}>
      {selected ? `Selected: ${selected.id}.` : 'Drag a white handle, then click a cut face.'}
    </output>
  )
}

export default function App(): ReactElement {
  const zoom = Math.min(1, innerWidth / innerHeight)
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas frameloop="demand" camera={{ position: [7, 5, 9], fov: 35, zoom }}>
          <PickingLayer hover />
          <Pickable id="planet">
            {LAYERS.map(({ id, radius, color }) => (
              <Pickable key={id} id={id}>
                <mesh>
                  <sphereGeometry args={[radius, 64, 32]} />
                  <meshStandardMaterial color={color} />
                </mesh>
              </Pickable>
            ))}
          </Pickable>
          <SectionBox />
          <Outline color="orange" width={3} />
          <ambientLight />
          <directionalLight position={[3, 8, 6]} intensity={2} />
          <OrbitControls />
        </Canvas>
        <Status />
      </PickingProvider>
    </main>
  )
}

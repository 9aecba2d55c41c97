import { OrbitControls } from '@react-three/drei'
import { useState, type ReactElement } from 'react'
import { growFace, Pickable, PickingLayer, PickingProvider, SnapMarker, type Hit } from 'react-three-pickable'
import { ExtrudeGeometry, MathUtils, Shape, Triangle, Vector3, type Mesh } from 'three'
import { Canvas } from '../stage/Canvas.tsx'

const ramp = new ExtrudeGeometry(new Shape().lineTo(4, 0).lineTo(4, 3), { depth: 2, bevelEnabled: false }).center()

function areaOf(mesh: Mesh, faceIndex: number): number {
  const { index } = mesh.geometry
  const cornerAt = (at: number): Vector3 =>
    mesh.localToWorld(mesh.getVertexPosition(index?.getX(at) ?? at, new Vector3()))
  return growFace(mesh.geometry, faceIndex)
    .map((face) => new Triangle(cornerAt(3 * face), cornerAt(3 * face + 1), cornerAt(3 * face + 2)).getArea())
    .reduce((sum, area) => sum + area)
}

const edgeOf = (hit?: Hit): Vector3 | null =>
  hit?.snap && 'ends' in hit.snap ? hit.snap.ends[1].clone().sub(hit.snap.ends[0]) : null

function measure(hit: Hit, before?: Hit): string {
  if (!hit.snap) return hit.surface ? `Area: ${areaOf(hit.object as Mesh, hit.surface.faceIndex).toFixed(3)} m².` : ''
  const [edge, other] = [edgeOf(hit), edgeOf(before)]
  const length = edge ? `Length: ${edge.length().toFixed(3)} m. ` : ''
  if (!before?.snap) return length.trim()
  if (!edge || !other) return `${length}Distance: ${hit.point.distanceTo(before.point).toFixed(3)} m.`
  const angle = MathUtils.radToDeg(edge.angleTo(other))
  return `${length}Angle: ${Math.min(angle, 180 - angle).toFixed(1)}°.`
}

export default function App(): ReactElement {
  const [hovered, setHovered] = useState<Hit | null>(null)
  const [{ last, before, text }, setPicked] = useState<{ last?: Hit; before?: Hit; text?: string }>({})
  const zoom = Math.min(1, innerWidth / innerHeight)
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider>
        <Canvas frameloop="demand" camera={{ position: [-5, 5, 10], fov: 30, zoom }}>
          <PickingLayer
            hover
            surface
            snap={['vertex', 'midpoint', 'edge']}
            onHover={setHovered}
            onPick={({ hit }) =>
              setPicked((old) => (hit ? { last: hit, before: old.last, text: measure(hit, old.last) } : {}))
            }
          />
          <Pickable name="ramp" selectable={false}>
            <mesh geometry={ramp}>
              <meshStandardMaterial color="cornflowerblue" />
            </mesh>
          </Pickable>
          <SnapMarker hit={hovered} color="white" />
          <SnapMarker hit={last} color="gold" />
          <SnapMarker hit={before} color="gold" />
          <ambientLight intensity={0.6} />
          <directionalLight position={[-2, 8, 5]} intensity={2.5} />
          <OrbitControls />
        </Canvas>
      </PickingProvider>
      <p style={{ position: 'absolute', top: 0, margin: 16 }}>
        Click a face, an edge and then another, or two corners. <output>{text}</output>
      </p>
    </main>
  )
}

import { Instance, Instances, OrbitControls } from '@react-three/drei'
import { useEffect, useState, type ComponentRef, type ReactElement } from 'react'
import { Appearance, Outline, parseSelection, Pickable, PickingLayer, PickingProvider } from 'react-three-pickable'
import type { PickSelection } from 'react-three-pickable'
import { SceneTree } from 'react-three-pickable/ui'
import { Vector3 } from 'three'
import { Canvas } from '../stage/Canvas.tsx'

interface View {
  selection: PickSelection
  hidden: PickSelection
  position: Vector3
  target: Vector3
}

function linkTo({ selection, hidden, position, target }: View): string {
  const json = JSON.stringify({ selection, hidden, position: position.toArray(), target: target.toArray() })
  return new URL(`#view=${encodeURIComponent(json)}`, location.href).href
}

function parseList(value: unknown, name: string): PickSelection {
  try {
    return parseSelection(value)
  } catch (cause) {
    throw new Error(`Its ${name} cannot be read. ${(cause as Error).message}`, { cause })
  }
}

function parsePoint(value: unknown, name: string): Vector3 {
  const isInRange = (part: unknown): boolean => typeof part === 'number' && Math.abs(part) < 1e9
  if (Array.isArray(value) && value.length === 3 && value.every(isInRange)) return new Vector3().fromArray(value)
  throw new Error(`The camera's ${name} must be three numbers, each within a billion of 0.`)
}

function parseView(json: string): View {
  let saved: Record<string, unknown>
  try {
    saved = JSON.parse(json) ?? {}
  } catch {
    throw new Error(json.startsWith('{') ? 'It was cut short or altered.' : 'Its view is not JSON.')
  }
  const selection = parseList(saved.selection, 'selection')
  const hidden = parseList(saved.hidden, 'hidden list')
  const [position, target] = [parsePoint(saved.position, 'position'), parsePoint(saved.target, 'target')]
  if (position.distanceTo(target) < 0.001) throw new Error('The camera is at its own target.')
  return { selection, hidden, position, target }
}

const table = (
  <>
    <Pickable id="vase">
      <mesh name="vase" position-y={1.15}>
        <cylinderGeometry args={[0.2, 0.4, 0.9]} />
        <meshStandardMaterial color="teal" />
      </mesh>
    </Pickable>
    <Pickable id="top">
      <mesh position-y={0.6}>
        <boxGeometry args={[3, 0.2, 2]} />
        <meshStandardMaterial color="tan" />
      </mesh>
    </Pickable>
    <Pickable id="legs" indexed>
      <Instances name="legs" limit={4}>
        <boxGeometry args={[0.25, 1.5, 0.25]} />
        <meshStandardMaterial color="sienna" />
        {[0, 1, 2, 3].map((at) => (
          <Instance key={at} position={[at % 2 ? 1.2 : -1.2, -0.25, at < 2 ? 0.7 : -0.7]} />
        ))}
      </Instances>
    </Pickable>
  </>
)

export default function App(): ReactElement {
  const [selection, setSelection] = useState<PickSelection>([])
  const [hidden, setHidden] = useState<PickSelection>([])
  const [controls, setControls] = useState<ComponentRef<typeof OrbitControls> | null>(null)
  const [link, setLink] = useState('')
  const [problem, setProblem] = useState('')

  useEffect(() => {
    const open = (): void => {
      const json = new URLSearchParams(location.hash.slice(1)).get('view')
      if (json === null || !controls) return
      try {
        const view = parseView(json)
        setSelection(view.selection)
        setHidden(view.hidden)
        controls.object.position.copy(view.position)
        controls.target.copy(view.target)
        controls.update()
        setProblem('')
      } catch (error) {
        setProblem(`This link is damaged. ${(error as Error).message}`)
      }
    }
    open()
    // Unlike hashchange, this also fires when the same link is opened again.
    addEventListener('popstate', open)
    return () => removeEventListener('popstate', open)
  }, [controls])

  const save = (): void => {
    if (controls) setLink(linkTo({ selection, hidden, position: controls.object.position, target: controls.target }))
    setProblem('')
  }

  // A narrow window starts further back. The link does not hold the camera's zoom, so that must not vary.
  const start = new Vector3(4, 3, 8).multiplyScalar(Math.max(1, innerHeight / innerWidth))
  return (
    <main style={{ position: 'fixed', inset: 0, background: '#0f172a', color: 'white', font: '16px system-ui' }}>
      <PickingProvider selection={selection} onSelectionChange={setSelection}>
        <Canvas frameloop="demand" camera={{ position: start, fov: 35 }}>
          <PickingLayer />
          {table}
          <Appearance of={hidden} hidden />
          <Outline color="orange" width={3} />
          <ambientLight />
          <directionalLight position={[3, 8, 6]} intensity={2} />
          <OrbitControls ref={setControls} enableDamping={false} />
        </Canvas>
        <SceneTree
          hidden={hidden}
          onHiddenChange={setHidden}
          style={{ position: 'absolute', left: 16, bottom: 16, width: 220, height: 170 }}
        />
      </PickingProvider>
      <div style={{ position: 'absolute', top: 0, margin: 16 }}>
        Select, hide and orbit. <button onClick={save}>Make a link</button>{' '}
        {link && (
          <a href={link} target="_blank" style={{ color: 'skyblue' }}>
            Open the saved view
          </a>
        )}
        <p role="alert" style={{ color: 'lightsalmon', overflowWrap: 'anywhere' }}>
          {problem}
        </p>
      </div>
    </main>
  )
}

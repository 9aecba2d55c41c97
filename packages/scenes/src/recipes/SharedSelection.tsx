import { useEffect, useRef, useState, type ReactElement } from 'react'
import { Outline, parseSelection, Pickable, PickingLayer, PickingProvider } from 'react-three-pickable'
import type { PickSelection } from 'react-three-pickable'
import { SceneTree } from 'react-three-pickable/ui'
import { WebsocketProvider } from 'y-websocket'
import { Doc } from 'yjs'
import { Canvas } from '../stage/Canvas.tsx'

interface Person {
  name: string
  color: string
  selection: PickSelection
}

/** A peer can send anything. One whose state is wrong is left out until it sends a good one. */
function parsePeer({ name, color, selection }: Record<string, unknown>): Person | null {
  if (typeof name !== 'string' || typeof color !== 'string' || !/^#[\da-f]{6}$/i.test(color)) return null
  try {
    return { name: name.slice(0, 24), color, selection: parseSelection(selection) }
  } catch {
    return null
  }
}

/** Tells the room about one person, and returns the others in it. */
function usePeers({ name, color, selection }: Person, isOnline: boolean, server?: string): Person[] {
  const [peers, setPeers] = useState<Person[]>([])
  const room = useRef<WebsocketProvider>(null)
  const me = useRef<Person>(null)
  useEffect(() => {
    me.current = { name, color, selection }
    room.current?.awareness.setLocalState(me.current)
  }, [name, color, selection])

  useEffect(() => {
    if (!isOnline) return
    const doc = new Doc()
    const provider = new WebsocketProvider(server ?? '', 'review', doc, { connect: Boolean(server) })
    const { awareness } = provider
    awareness.on('change', () => {
      const states = [...awareness.getStates()].filter(([client]) => client !== doc.clientID)
      setPeers(states.flatMap(([, state]) => parsePeer(state) ?? []))
    })
    awareness.setLocalState(me.current)
    // With no server, a BroadcastChannel joins the panes and tabs of this browser. It does not notice one closing.
    if (!server) provider.connectBc()
    const listeners = new AbortController()
    addEventListener('pagehide', () => awareness.setLocalState(null), { signal: listeners.signal })
    addEventListener('pageshow', () => awareness.setLocalState(me.current), { signal: listeners.signal })
    room.current = provider
    return () => {
      room.current = null
      listeners.abort()
      doc.destroy()
      provider.destroy()
      setPeers([])
    }
  }, [isOnline, server])
  return peers
}

function Badges({ people }: { people: Person[] }): ReactElement[] {
  return people.map(({ name, color }, at) => (
    <bdi key={at} style={{ marginLeft: 4, padding: '0 6px', borderRadius: 8, border: `2px solid ${color}` }}>
      {name}
    </bdi>
  ))
}

const SHAPES = {
  cube: <boxGeometry />,
  ball: <sphereGeometry args={[0.6]} />,
  cone: <coneGeometry args={[0.6, 1.2]} />,
}

export function Viewer({ name, color, server }: { name: string; color: string; server?: string }): ReactElement {
  const [selection, setSelection] = useState<PickSelection>([])
  const [isOnline, setOnline] = useState(true)
  const me = { name, color, selection }
  const people = [me, ...usePeers(me, isOnline, server)]
  const holdersOf = (id: string): Person[] => people.filter((one) => one.selection.some((entry) => entry.id === id))
  return (
    <section
      aria-label={name}
      style={{ display: 'grid', gridTemplate: 'auto minmax(0, 1fr) 140px / minmax(0, 1fr)', padding: 12 }}
    >
      <header>
        <label>
          <input type="checkbox" checked={isOnline} onChange={({ target }) => setOnline(target.checked)} /> Online
        </label>{' '}
        <Badges people={people} />
      </header>
      <PickingProvider selection={selection} onSelectionChange={setSelection}>
        <Canvas frameloop="demand" camera={{ position: [0, 3, 10], fov: 35 }}>
          <PickingLayer />
          {Object.entries(SHAPES).map(([id, geometry], at) => (
            <Pickable key={id} id={id}>
              <mesh name={id} position-x={1.8 * (at - 1)}>
                {geometry}
                <meshStandardMaterial color="slategray" />
              </mesh>
            </Pickable>
          ))}
          {/* Each line is wider than the last, and under it, so a thing that several people hold shows each colour. */}
          {people.map((one, at) => (
            <Outline key={at} of={one.selection} color={one.color} width={Math.min(3 + 2 * at, 15)} order={-at} />
          ))}
          <ambientLight />
          <directionalLight position={[3, 8, 6]} intensity={2} />
        </Canvas>
        <SceneTree renderMark={({ id }) => <Badges people={holdersOf(id)} />} />
      </PickingProvider>
    </section>
  )
}

export default function App(): ReactElement {
  return (
    <main
      style={{
        position: 'fixed',
        inset: 0,
        display: 'grid',
        grid: 'auto-flow minmax(0, 1fr) / repeat(auto-fit, minmax(320px, 1fr))',
        background: '#0f172a',
        color: 'white',
        font: '16px system-ui',
      }}
    >
      <Viewer name="Architect" color="#ffa500" />
      <Viewer name="Engineer" color="#00bfff" />
    </main>
  )
}

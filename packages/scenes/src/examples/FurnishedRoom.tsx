import { useState, type DragEvent, type ReactElement } from 'react'
import {
  boundsOf,
  Outline,
  Pickable,
  pickDrop,
  PickingLayer,
  PickingProvider,
  usePicker,
  usePickingStoreApi,
  type PickingStore,
} from 'react-three-pickable'
import { Box3, Vector3 } from 'three'
import { Stage } from '../stage/Stage.tsx'

const COLORS = { crate: '#38bdf8', drum: '#c084fc' }
type Kind = keyof typeof COLORS

/** It stands on whatever is under the pointer, and goes back if the drag is cancelled. */
function Piece({ id, kind, start }: { id: string; kind: Kind; start: Vector3 }): ReactElement {
  const [placed, setPlaced] = useState(start)
  const [held, setHeld] = useState<Vector3 | null>(null)
  return (
    <Pickable
      id={id}
      name={id}
      position={held ?? placed}
      cursor="grab"
      onDrag={({ under }) => under && setHeld(under.point)}
      onDragEnd={({ under, cancelled }) => {
        if (under && !cancelled) setPlaced(under.point)
        setHeld(null)
      }}
    >
      <mesh position-y={0.4}>
        {kind === 'crate' ? <boxGeometry args={[0.8, 0.8, 0.8]} /> : <cylinderGeometry args={[0.35, 0.35, 0.8]} />}
        <meshStandardMaterial color={COLORS[kind]} />
      </mesh>
    </Pickable>
  )
}

/** The first place on the floor, from the front, where a piece would touch none of these. */
function findRoom(store: PickingStore, ids: string[]): Vector3 | undefined {
  const taken = ids.flatMap((id) => boundsOf(store, [{ id }]) ?? [])
  const places = [2, 1, 0, -1, -2].flatMap((z) => [0, 1, -1, 2, -2, 3, -3].map((x) => new Vector3(x, 0, z)))
  return places.find((place) => {
    const box = new Box3(new Vector3(-0.4, 0, -0.4), new Vector3(0.4, 0.8, 0.4)).translate(place)
    return !taken.some((other) => other.intersectsBox(box))
  })
}

function Room(): ReactElement {
  const store = usePickingStoreApi()
  const [isFull, setFull] = useState(false)
  const picker = usePicker()
  const [pieces, setPieces] = useState([{ kind: 'crate' as Kind, start: new Vector3(-1.5, 0, 1.5) }])
  const add = (kind: Kind, start: Vector3): void => setPieces((before) => [...before, { kind, start }])

  const ids = pieces.map(({ kind }, at) => `${kind}-${at + 1}`)

  function onPress(kind: Kind): void {
    const place = findRoom(store, ['platform', ...ids])
    if (place) add(kind, place)
    setFull(!place)
  }

  async function onDrop(event: DragEvent): Promise<void> {
    event.preventDefault()
    // The browser empties this once the event is over.
    const kind = event.dataTransfer.getData('application/x-piece') as Kind | ''
    const drop = await pickDrop(picker, event)
    if (kind && drop) add(kind, drop.point)
  }

  const palette = (
    <section className="panel" aria-label="Palette">
      <h2>Palette</h2>
      {(['crate', 'drum'] as const).map((kind) => (
        <button
          key={kind}
          draggable
          style={{ marginRight: 8, cursor: 'grab' }}
          onDragStart={({ dataTransfer }) => dataTransfer.setData('application/x-piece', kind)}
          onClick={() => onPress(kind)}
        >
          {kind}
        </button>
      ))}
      {isFull && <p role="alert">The floor is full. Stack some pieces to make room.</p>}
      <p className="panel-hint">
        Drag one into the room, or press it. Drag the pieces about, and press Escape to cancel. The platform is locked.
      </p>
    </section>
  )
  return (
    <Stage
      frameloop="demand"
      camera={{ position: [4, 6, 10], fov: 35 }}
      panels={palette}
      onDragOver={(event) => event.preventDefault()}
      onDrop={onDrop}
    >
      <PickingLayer hover />
      <Outline color="#ffa62b" />
      <Pickable id="floor" selectable={false}>
        <mesh position-y={-0.05}>
          <boxGeometry args={[7, 0.1, 6]} />
          <meshStandardMaterial color="#475569" />
        </mesh>
      </Pickable>
      <Pickable id="platform" locked>
        <mesh position={[1.5, 0.5, -1]}>
          <boxGeometry args={[3, 1, 2.4]} />
          <meshStandardMaterial color="#2dd4bf" />
        </mesh>
      </Pickable>
      {pieces.map((piece, at) => (
        <Piece key={at} id={ids[at]!} {...piece} />
      ))}
    </Stage>
  )
}

export function FurnishedRoom(): ReactElement {
  return (
    <PickingProvider>
      <Room />
    </PickingProvider>
  )
}

import { useMemo, useState, type ReactElement } from 'react'
import { Pickable, PickingLayer, PickingProvider, useSelection, type PickSelection } from 'react-three-pickable'
import { Color } from 'three'
import { seededRandom } from '../seeded-random.ts'
import { Stage } from '../stage/Stage.tsx'

const COUNT = 20_000
const ROWS = 8
const [PLAIN, BRUSHED] = [new Color('#38bdf8'), new Color('#ffa62b')]

function samples(): Float32Array {
  const random = seededRandom(2)
  const spread = (): number => random() + random() + random() - 1.5
  return new Float32Array(COUNT * 3).map((_, at) => spread() + (at % 3 === 0 ? 2 * ((Math.floor(at / 3) % 3) - 1) : 0))
}

function Plot(): ReactElement {
  const positions = useMemo(() => samples(), [])
  const selection = useSelection()
  const [preview, setPreview] = useState<PickSelection | null>(null)
  const indices = (preview ?? selection)[0]?.indices
  const colors = useMemo(() => {
    const channels = new Float32Array(COUNT * 3)
    for (let index = 0; index < COUNT; index++) PLAIN.toArray(channels, index * 3)
    for (const index of indices ?? []) BRUSHED.toArray(channels, index * 3)
    return channels
  }, [indices])

  const [initialColors] = useState(colors)

  const table = (
    <section className="panel" aria-label="Samples">
      <h2>Samples</h2>
      <p aria-live="polite">{(indices?.length ?? 0).toLocaleString('en')} brushed</p>
      <table style={{ width: '100%', textAlign: 'right', fontVariantNumeric: 'tabular-nums' }}>
        <thead>
          <tr>
            {['Row', 'x', 'y', 'z'].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {indices?.slice(0, ROWS).map((index) => (
            <tr key={index}>
              <td>{index}</td>
              {[0, 1, 2].map((axis) => (
                <td key={axis}>{positions[index * 3 + axis]!.toFixed(2)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="panel-hint">Drag to draw a lasso. It takes the points behind others too.</p>
    </section>
  )
  return (
    <Stage frameloop="demand" flat camera={{ position: [0, 2, 11], fov: 35 }} panels={table}>
      <PickingLayer dragSelect="lasso" dragSelectHidden dragSelectMatch="center" onDragSelectPreview={setPreview} />
      <Pickable id="samples" indexed>
        <points name="samples">
          <bufferGeometry>
            <bufferAttribute attach="attributes-position" args={[positions, 3]} />
            <bufferAttribute
              attach="attributes-color"
              args={[initialColors, 3]}
              array={colors}
              onUpdate={(self) => (self.needsUpdate = true)}
            />
          </bufferGeometry>
          <pointsMaterial vertexColors size={2} sizeAttenuation={false} />
        </points>
      </Pickable>
    </Stage>
  )
}

export function BrushedScatter(): ReactElement {
  return (
    <PickingProvider>
      <Plot />
    </PickingProvider>
  )
}

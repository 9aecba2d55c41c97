import { useCallback, useSyncExternalStore } from 'react'
import type { ReactNode } from 'react'
import type { Object3D } from 'three'
import type { PickingStore } from '../../core/index.ts'
import { readTransform } from '../model/readTransform.ts'
import { useDecimals } from '../useDecimals.ts'

const NAMES = ['Position', 'Rotation', 'Scale', 'In world']
/** An Object3D tells no one that it has moved. */
const POLL_MS = 100

interface TransformProps {
  store: PickingStore
  getObject: () => Object3D
  isJoint: boolean
}

/** A table of the object's position, rotation and scale, kept up to date. */
export function Transform({ store, getObject, isJoint }: TransformProps): ReactNode {
  const units = useDecimals(3)
  const degrees = useDecimals(1)
  const subscribe = useCallback(
    (onChange: () => void) => {
      const timer = setInterval(onChange, POLL_MS)
      const unsubscribe = store.subscribe(onChange)
      return () => {
        clearInterval(timer)
        unsubscribe()
      }
    },
    [store],
  )
  // As text, so that only a change that shows is rendered.
  const cells = useSyncExternalStore(subscribe, () =>
    readTransform(getObject(), isJoint)
      .map((value, at) => (at >= 3 && at < 6 ? `${degrees.format(value)}°` : units.format(value)))
      .join('\t'),
  ).split('\t')

  return (
    <table className="pickable-section pickable-transform" aria-label="Transform">
      <thead>
        <tr>
          <th scope="col" className="pickable-heading">
            Transform
          </th>
          <th scope="col">X</th>
          <th scope="col">Y</th>
          <th scope="col">Z</th>
        </tr>
      </thead>
      <tbody>
        {NAMES.map((name, row) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.slice(row * 3, row * 3 + 3).map((text, axis) => (
              <td key={axis} title={text}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

import { useState, type ReactElement } from 'react'
import {
  createPickingStore,
  frameSelection,
  Outline,
  Pickable,
  PickingLayer,
  PickingProvider,
} from 'react-three-pickable'
import {
  applyTransforms,
  SelectionGizmo,
  type GizmoEndEvent,
  type SelectionGizmoProps,
} from 'react-three-pickable/gizmo'
import { Vector3 } from 'three'
import { CubeField } from '../CubeField.tsx'
import { Stage } from '../stage/Stage.tsx'

const CONSTRAINTS = {
  none: undefined,
  'same height': (transform, before) => {
    const [x, , z] = transform.position
    return { ...transform, position: [x, before.position[1], z] }
  },
  'one unit at most': (transform, before) => {
    const start = new Vector3(...before.position)
    const shift = new Vector3(...transform.position).sub(start).clampLength(0, 1)
    return { ...transform, position: start.add(shift).toArray() }
  },
} satisfies Record<string, SelectionGizmoProps['constrain']>

export interface MovedCratesProps extends Omit<SelectionGizmoProps, 'constrain'> {
  constrain?: keyof typeof CONSTRAINTS
}

/** The handles follow the selection. Each drag that is not cancelled is one step to undo. */
function Gizmo({ onStep, ...props }: SelectionGizmoProps & { onStep: (step: GizmoEndEvent) => void }): ReactElement {
  return <SelectionGizmo {...props} onEnd={(step) => step.cancelled || onStep(step)} />
}

export function MovedCrates({ constrain = 'none', ...gizmo }: MovedCratesProps): ReactElement {
  const [store] = useState(() => createPickingStore({ selection: [{ id: 'crate' }] }))
  const [steps, setSteps] = useState<GizmoEndEvent[]>([])
  const undo = (): void => {
    applyTransforms(store, steps.at(-1)!.before)
    setSteps(steps.slice(0, -1))
  }

  const panel = (
    <section className="panel" aria-label="Edit">
      <h2>Edit</h2>
      <p>
        <button type="button" disabled={steps.length === 0} onClick={undo}>
          Undo
        </button>{' '}
        <button type="button" onClick={() => frameSelection(store)}>
          Zoom to selection
        </button>
      </p>
      <p className="panel-hint">Shift-click selects more. Each column is an instance. The floor is locked.</p>
    </section>
  )
  return (
    <PickingProvider store={store}>
      <Stage frameloop="demand" camera={{ position: [5, 6, 11], fov: 35 }} target={[0, 0.5, 0]} panels={panel}>
        <PickingLayer />
        <Pickable id="crate" position={[-2, 0, 1]} rotation-y={0.5}>
          <mesh name="crate" position-y={0.5}>
            <boxGeometry />
            <meshStandardMaterial color="#e2e8f0" />
          </mesh>
        </Pickable>
        <Pickable id="columns" indexed position={[2, 0, -1]}>
          <CubeField side={3} />
        </Pickable>
        <Pickable id="floor" locked position-y={-0.1}>
          <mesh>
            <boxGeometry args={[10, 0.19, 7]} />
            <meshStandardMaterial color="#334155" />
          </mesh>
        </Pickable>
        <Outline color="#ffa62b" />
        <Gizmo {...gizmo} constrain={CONSTRAINTS[constrain]} onStep={(step) => setSteps([...steps, step])} />
      </Stage>
    </PickingProvider>
  )
}

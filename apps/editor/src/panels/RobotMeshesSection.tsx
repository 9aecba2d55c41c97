import type { ReactElement } from 'react'
import { setMeshOptions } from '../actions/robotMeshes.ts'
import { useEditor } from '../state/context.ts'
import type { Robot } from '../things/Thing.ts'

const SHAPES: [label: string, shapes: Robot['shapes']][] = [
  ['Visual', undefined],
  ['Collision', 'collision'],
  ['Both', 'both'],
]
const UP_AXES: [label: string, meshUpAxis: Robot['meshUpAxis']][] = [
  ['As written', undefined],
  ['Turned upright', 'file'],
]

function Choice<Value>(props: {
  label: string
  options: [label: string, value: Value][]
  value: Value
  onChange: (value: Value) => void
}): ReactElement {
  return (
    <fieldset className="row" style={{ border: 0, padding: 0 }} aria-label={props.label}>
      {props.options.map(([label, value]) => (
        <button
          key={label}
          type="button"
          className="button outlined"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  )
}

function hintFor({ turnableCount: count, meshUpAxis }: Robot): string {
  if (count === 0) return 'None of its visual meshes says that another axis than Z is up.'
  const subject = count === 1 ? '1 of its meshes says' : `${count} of its meshes say`
  return `${subject} that Z is not up. If the robot is in pieces, choose ${meshUpAxis ? 'As written' : 'Turned upright'}.`
}

export function RobotMeshesSection({ robot }: { robot: Robot }): ReactElement {
  const editor = useEditor()
  const { id, name, shapes, meshUpAxis, warnings, hasCollisions } = robot
  return (
    <section>
      <h2>Shapes of {name}</h2>
      <Choice
        label="Shapes"
        options={SHAPES}
        value={shapes}
        onChange={(next) => setMeshOptions(editor, id, { shapes: next })}
      />
      {shapes && !hasCollisions && <p className="muted">It has no collision shapes.</p>}
      <Choice
        label="Meshes"
        options={UP_AXES}
        value={meshUpAxis}
        onChange={(next) => setMeshOptions(editor, id, { meshUpAxis: next })}
      />
      <p className="muted">{hintFor(robot)}</p>
      {[...new Set(warnings.map(({ message }) => message))].map((message) => (
        <p key={message} className="muted">
          {message}
        </p>
      ))}
    </section>
  )
}

import type { ReactElement } from 'react'
import { addRobotFolder } from '../actions/robotFiles.ts'
import { setMeshOptions } from '../actions/robotMeshes.ts'
import { urdfInWords } from '../messages.ts'
import { useEditor } from '../state/context.ts'
import { describeMissing, missingOf } from '../things/missingFiles.ts'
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
  const missing = missingOf(robot)
  return (
    <section>
      <h2>Shapes of {name}</h2>
      {missing.length > 0 && (
        <>
          <p className="muted">{describeMissing(robot, missing)}</p>
          <div className="row">
            <button type="button" className="button outlined" onClick={() => addRobotFolder(editor, id, missing)}>
              Add folder
            </button>
          </div>
        </>
      )}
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
      {[...new Set(warnings.map(({ message }) => urdfInWords(message)))].map((message) => (
        <p key={message} className="muted">
          {message}
        </p>
      ))}
    </section>
  )
}

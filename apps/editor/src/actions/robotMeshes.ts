import { boundsOf } from 'react-three-pickable'
import { restOf, thingOf } from '../document/Doc.ts'
import type { Editor } from '../state/Editor.ts'
import type { Robot } from '../things/Thing.ts'
import { REMARKS } from './remarks.ts'

export type MeshOptions = Pick<Robot, 'meshUpAxis' | 'shapes'>

function lowestOf({ doc }: Editor, id: string): number | undefined {
  return boundsOf(doc.picking, id)?.min.y
}

/** One undo step. The robot keeps its id, and with that its pose, selection and placement. */
export function replaceRobot(editor: Editor, label: string, robot: Robot, changed: Robot): void {
  const { doc, arriving, floors, provisional } = editor
  const placement = doc.placements.get(robot.id) ?? restOf(doc, robot.id)
  // The lowest point of half a robot is not what it stands on.
  const floor = floors.get(robot) ?? (editor.state.progress.has(robot) ? undefined : lowestOf(editor, robot.id))
  if (arriving.has(robot) || provisional.has(placement)) arriving.add(changed)
  else if (floor !== undefined) floors.set(changed, floor)
  editor.dismiss(REMARKS)
  editor.commit(label, {
    ...doc,
    things: doc.things.map((thing) => (thing === robot ? changed : thing)),
    // A copy, since it is adjusted in place once the meshes have come.
    placements: new Map(doc.placements).set(robot.id, structuredClone(placement)),
  })
}

export function setMeshOptions(editor: Editor, id: string, options: MeshOptions): void {
  const robot = thingOf(editor.doc, id)
  if (robot?.kind !== 'robot') return
  const changed = { ...robot, ...options }
  if (changed.meshUpAxis === robot.meshUpAxis && changed.shapes === robot.shapes) return
  replaceRobot(editor, 'shapes' in options ? 'choice of shapes' : 'turn of meshes', robot, changed)
}

/** Call when its meshes have loaded. Other meshes have another lowest point, which would sink it or leave it afloat. */
export function keepOnGround(editor: Editor, robot: Robot): void {
  const { doc, floors } = editor
  const floor = floors.get(robot)
  if (floor === undefined || !doc.things.includes(robot)) return
  const lowest = lowestOf(editor, robot.id)
  if (lowest === undefined) return
  floors.delete(robot)
  // In place, because the undo steps that were made while it loaded hold the same object.
  const placement = doc.placements.get(robot.id)!
  placement.position[1] += floor - lowest
  if (placement.matrix) placement.matrix[13] = placement.position[1]
  editor.show({ ...doc, placements: new Map(doc.placements) })
}

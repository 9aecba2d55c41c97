import { parsePose, type Pose } from 'react-three-pickable'
import type { Doc } from '../document/Doc.ts'
import { assertSize, MAX_POSE_BYTES } from '../limits.ts'
import { listOf } from '../messages.ts'
import type { Editor } from '../state/Editor.ts'
import { lastTouched } from '../state/lastTouched.ts'
import { splitId, type Robot } from '../things/Thing.ts'
import { download } from './download.ts'

/** Makes one undo step of whatever has moved since the pose was `before`. */
export function recordPose(editor: Editor, before: Pose): void {
  const { pose, setPose } = editor.doc.picking.getState()
  const moved = Object.keys(before).filter((key) => pose[key] !== before[key])
  if (moved.length === 0) return
  const partOf = (whole: Pose): Pose => Object.fromEntries(moved.map((key) => [key, whole[key]!]))
  const [from, to] = [partOf(before), partOf(pose)]
  editor.recordEditOf(moved[0]!, { label: 'pose', undo: () => setPose(from), redo: () => setPose(to) })
}

/** By the joints' names in the URDF, so that it fits any copy of the robot. */
function poseOf({ picking }: Doc, robot: Robot): Pose {
  const own = Object.entries(picking.getState().pose).filter(([key]) => splitId(key)[0] === robot.id)
  return Object.fromEntries(own.map(([key, value]) => [splitId(key)[1], value]))
}

export function exportPose({ doc }: Editor, robot: Robot): void {
  // An older document may hold namesakes, and then only the id tells them apart.
  const hasNamesake = doc.things.some(({ id, name }) => name === robot.name && id !== robot.id)
  const file = new Blob([`${JSON.stringify(poseOf(doc, robot), null, 2)}\n`])
  download(file, `${hasNamesake ? robot.id : robot.name}.pose.json`)
}

/** What to do with a pose that does not fit the robot that it was given to. */
function otherUseOf(doc: Doc, pose: Pose): string {
  const fitting = doc.things.filter(
    (thing) => thing.kind === 'robot' && Object.keys(poseOf(doc, thing)).some((key) => Object.hasOwn(pose, key)),
  )
  if (fitting.length === 0) return 'It is the pose of a robot that is not open, or no pose at all.'
  return `Select the robot that it is for: ${listOf(fitting.map(({ name }) => name))}.`
}

/** To `target`, else to the robot that was last touched. */
export async function importPose(editor: Editor, file: Blob, target?: Robot): Promise<void> {
  assertSize('It', file.size, MAX_POSE_BYTES)
  const given = parsePose(await file.text())
  const { doc } = editor
  const robot = target ?? lastTouched(editor.state, 'robot')
  if (!robot) throw new Error('There is no robot to pose. If this is a pose, open its URDF first.')
  const present = poseOf(doc, robot)
  const known = Object.keys(given).filter((key) => Object.hasOwn(present, key))
  if (known.length === 0) throw new Error(`It names no joint of ${robot.name}. ${otherUseOf(doc, given)}`)

  const { pose: before, setPose } = doc.picking.getState()
  setPose(Object.fromEntries(known.map((key) => [`${robot.id}/${key}`, given[key]!])))
  recordPose(editor, before)

  const taken = poseOf(doc, robot)
  const unknown = Object.keys(given).filter((key) => !Object.hasOwn(present, key))
  const clamped = known.filter((key) => taken[key] !== given[key])
  const remarks = [
    unknown.length > 0 && `Left out, because ${robot.name} has no such joint to set: ${listOf(unknown)}.`,
    clamped.length > 0 && `Held at their limits: ${listOf(clamped)}. Angles are in radians.`,
  ].filter(Boolean)
  if (remarks.length > 0) editor.notify({ topic: 'file', tone: 'note', text: remarks.join(' ') })
}

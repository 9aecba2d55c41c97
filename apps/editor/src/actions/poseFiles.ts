import { findPickable, subscribeToPickables } from 'react-three-pickable'
import { thingOf } from '../document/Doc.ts'
import { assertSize, MAX_POSE_BYTES } from '../limits.ts'
import { causeOf } from '../messages.ts'
import type { Editor } from '../state/Editor.ts'
import { withoutCoordinate, type Robot } from '../things/Thing.ts'
import { importPose } from './poses.ts'
import { remark } from './remarks.ts'

const isRecord = (json: unknown): json is Record<string, unknown> =>
  typeof json === 'object' && json !== null && !Array.isArray(json)

/** `undefined` for what is not JSON. */
async function jsonOf(file: Blob): Promise<unknown> {
  try {
    return JSON.parse((await file.text()).trim())
  } catch {
    return undefined
  }
}

/** How many of its keys are joints of the robot. */
function jointsNamed(json: Record<string, unknown>, { parts }: Robot): number {
  return Object.keys(json).filter((key) => parts.has(key) || parts.has(withoutCoordinate(key))).length
}

/** Throws for JSON of another kind, whose keys would be taken for joints. A damaged pose passes, to be told why. */
export async function assertPose({ doc }: Editor, file: Blob): Promise<void> {
  assertSize('It', file.size, MAX_POSE_BYTES)
  const json = await jsonOf(file)
  if (json === undefined) return
  if (isRecord(json)) {
    const values = Object.values(json)
    if (values.length > 0 && values.every((value) => typeof value === 'number')) return
    if (doc.things.some((thing) => thing.kind === 'robot' && 2 * jointsNamed(json, thing) > values.length)) return
    if (isRecord(json.asset) && 'scenes' in json) throw new Error('It is a glTF file. Rename it to end in .gltf.')
  }
  throw new Error('It is not a pose, the only JSON that the editor opens. A pose is like { "elbow": 1.57 }.')
}

export async function isPoseOf(robot: Robot, file: Blob): Promise<boolean> {
  const json = file.size <= MAX_POSE_BYTES && (await jsonOf(file))
  if (!isRecord(json)) return false
  return jointsNamed(json, robot) > 0 && Object.values(json).every((value) => typeof value === 'number')
}

/** A robot that was opened a moment ago has no joints until the view has drawn it. */
export function poseWhenMounted(editor: Editor, robot: Robot, name: string, file: Blob): void {
  const { picking } = editor.doc
  const attempt = (): void => {
    const isOpen = editor.doc.picking === picking && thingOf(editor.doc, robot.id) !== undefined
    if (isOpen && !findPickable(picking, robot.id)) return
    stop()
    if (!isOpen) return
    importPose(editor, file, robot).catch((error: unknown) => remark(editor, [`${name}: ${causeOf(error)}`]))
  }
  const stop = subscribeToPickables(picking, attempt)
  attempt()
}

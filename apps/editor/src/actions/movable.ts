import type { PickableTransform, PickSelection } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { Quaternion } from 'three'
import { thingOf, type Doc } from '../document/Doc.ts'
import type { Editor } from '../state/Editor.ts'
import { splitId, type Model } from '../things/Thing.ts'
import { objectOf } from './objects.ts'
import { posedModel } from './playback.ts'

/** Beyond these, single precision draws nothing, and the gizmo could not bring the part back. */
const [LEAST_SCALE, MOST_SCALE, FARTHEST] = [1e-9, 1e9, 1e12]

/** Why a part moves only with its whole import. `null` for what moves by itself. */
export function bondOf(doc: Doc, id: string, posed: Model | null): 'joints' | 'bones' | 'clip' | null {
  const thing = thingOf(doc, id)
  if (splitId(id)[1] === null) return null
  if (thing?.kind !== 'model') return 'joints'
  if (objectOf(doc, id)?.getObjectByProperty('isSkinnedMesh', true)) return 'bones'
  return thing === posed ? 'clip' : null
}

/** What moves when these are selected. */
export function movableFor(doc: Doc, selection: PickSelection, posed: Model | null): PickSelection {
  return selection.map(({ id }) => ({ id: bondOf(doc, id, posed) ? splitId(id)[0] : id }))
}

/** A robot scales evenly, about its base. In a stretched one, the links would change shape as they turn. */
export function keepingRobotsEven(
  doc: Doc,
  after: readonly PickableTransform[],
  before: readonly PickableTransform[],
): PickableTransform[] {
  return after.map((now, at) => {
    const was = before[at]!
    if (thingOf(doc, now.id)?.kind !== 'robot') return now
    const factors = now.scale.map((size, axis) => size / was.scale[axis]!)
    const factor = factors.reduce((most, each) => (Math.abs(each - 1) > Math.abs(most - 1) ? each : most))
    if (factors.every((each) => Math.abs(each / factor - 1) < 1e-9)) return now
    return { ...was, scale: [factor * was.scale[0], factor * was.scale[1], factor * was.scale[2]] }
  })
}

/** What a file came with is no fault, so only the numbers that change are judged. */
function faultIn({ position, scale }: PickableTransform, was: PickableTransform): string | undefined {
  const isFit = (size: number): boolean => Math.abs(size) >= LEAST_SCALE && Math.abs(size) <= MOST_SCALE
  if (scale.some((size, axis) => size !== was.scale[axis] && !isFit(size)))
    return `A scale must be between ${LEAST_SCALE.toExponential()} and ${MOST_SCALE.toExponential()}.`
  if (position.some((place, axis) => place !== was.position[axis] && !(Math.abs(place) <= FARTHEST)))
    return `A position must be within ${FARTHEST.toExponential()} of the origin.`
}

/** Makes one undo step of a drag or a typed number. One that cannot be drawn is taken back, with a message. */
export function recordMove(
  editor: Editor,
  label: 'move' | 'rotate' | 'scale',
  asked: readonly PickableTransform[],
  before: readonly PickableTransform[],
): void {
  const { doc } = editor
  const after = keepingRobotsEven(doc, asked, before)
  const fault = after.some(({ id }) => bondOf(doc, id, posedModel(editor.state)) === 'clip')
    ? 'Stop the animation to move one of its parts.'
    : after.map((now, at) => faultIn(now, before[at]!)).find(Boolean)
  if (fault) {
    applyTransforms(doc.picking, before)
    return editor.notify({ topic: 'transform', tone: 'error', text: `${fault} Nothing was changed.` })
  }
  const placements = new Map(doc.placements)
  for (const { id, ...placement } of after) {
    // A model may have a quaternion of any length, but a document may not.
    placements.set(id, { ...placement, quaternion: new Quaternion(...placement.quaternion).normalize().toArray() })
  }
  editor.dismiss('transform')
  editor.commit(label, { ...doc, placements })
}

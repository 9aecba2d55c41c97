import type { EventDispatcher, Object3D } from 'three'

// One loaded model can be shown under several stores, so whoever has a say over an object is reached by events on it.

/** What the library writes to an object: its transform, its cached bounds, or the matrix of the item with this index. */
export type Edited = 'transform' | 'bounds' | number

/** Notes the library's edits to some objects, in order to take them back. */
export interface EditRecorder {
  record(object: Object3D, edited: Edited, write: () => void): void
}

interface EditEvents {
  'pickable:findrecorder': { recorder?: EditRecorder }
  /** A joint that drives the object puts it at rest, and adds the function that takes it over again. */
  'pickable:rest': { resumes: (() => void)[] }
}

export const SHEAR: unique symbol = Symbol('shear')

/** A skew that the gizmo keeps in an object's matrix, by overriding its `updateMatrix`. */
export interface HeldShear {
  /** Gives the object its own `updateMatrix` back. */
  remove(): void
  putOn(object: Object3D): void
}

export const shearOf = (object: Object3D & { [SHEAR]?: HeldShear }): HeldShear | undefined => object[SHEAR]

export const editEventsOf = (object: Object3D): EventDispatcher<EditEvents> =>
  object as unknown as EventDispatcher<EditEvents>

export function recorderOf(object: Object3D): EditRecorder | undefined {
  const question: { type: 'pickable:findrecorder'; recorder?: EditRecorder } = { type: 'pickable:findrecorder' }
  editEventsOf(object).dispatchEvent(question)
  return question.recorder
}

/** Every lasting write to an object of the app's goes through this, so that a model can be given back as it came. */
export function editObject(object: Object3D, edited: Edited, write: () => void): void {
  const recorder = recorderOf(object)
  if (recorder) recorder.record(object, edited, write)
  else write()
}

/** Runs `run` while no joint poses anything under `root`. How an object stands afterwards is its joint's rest. */
export function withJointsAtRest<Result>(root: Object3D, run: () => Result): Result {
  const event = { type: 'pickable:rest' as const, resumes: [] as (() => void)[] }
  root.traverse((object) => editEventsOf(object).dispatchEvent(event))
  try {
    return run()
  } finally {
    for (const resume of event.resumes) resume()
  }
}

import { addAfterEffect } from '@react-three/fiber'
import type { Instance, RootState, RootStore } from '@react-three/fiber'
import type { Object3D } from 'three'

// Where fiber 9 and fiber 10 differ.

type Internal = RootState['internal']
type Captures = ReturnType<Internal['capturedMap']['get']>

/** What fiber 10 adds; it leaves fiber 9's fields empty.  */
interface Fiber10 {
  pointerMap?: Map<number, { initialHits: Object3D[]; captured: Captures }>
  rootId?: string
  scheduler?: { register(job: () => void, options: object): () => void }
}

/** What a pointer's last press hit, and what has captured that pointer. */
export function pressOf(root: RootStore, pointerId: number): [Object3D[], Captures] {
  const internal: Internal & Fiber10 = root.getState().internal
  const pointer = internal.pointerMap?.get(pointerId)
  return [(pointer ?? internal).initialHits, pointer?.captured ?? internal.capturedMap.get(pointerId)]
}

/** Calls `job` after each frame's renders, until the result is called. */
export function afterFrames(root: RootStore, job: () => void): () => void {
  const { scheduler, rootId }: Internal & Fiber10 = root.getState().internal
  return scheduler ? scheduler.register(job, { phase: 'finish', rootId }) : addAfterEffect(job)
}

/** The stores that may render by themselves, with repeats: by priority on fiber 9, and as they mounted on 10. */
export function renderingStores(root: RootStore): RootStore[] {
  const { scheduler, subscribers, interaction }: Internal & Fiber10 = root.getState().internal
  // fiber 10 does not say whose a frame job is, but drei's <Hud> always holds an object with a handler.
  return scheduler
    ? interaction.flatMap((object) => (object as Instance<Object3D>['object']).__r3f?.root ?? [])
    : subscribers.flatMap(({ priority, store }) => (priority > 0 ? store : []))
}

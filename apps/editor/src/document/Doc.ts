import { createPickingStore, type Anchor, type PickingStore, type Pose } from 'react-three-pickable'
import { MathUtils } from 'three'
import { splitId, type ModelPart, type Thing } from '../things/Thing.ts'
import type { Placement, Triple } from './Placement.ts'

export interface RulerEnd extends Anchor {
  /** From a version 2 document. On a robot it stays until the meshes that it counts have loaded. */
  face?: { mesh: number; vertices: Triple; weights: Triple }
}

export interface Measurement {
  from: RulerEnd
  to: RulerEnd
}

export interface View {
  position: Triple
  target: Triple
}

/** An open document. Each edit makes a new one, but for poses and voxels, which change in place. */
export interface Doc {
  /** With `picking`, the same for all edits of one document. */
  key: string
  /** Holds the pose and the selection. A store for each document keeps equal ids in two of them apart. */
  picking: PickingStore
  /** Empty until it is opened from a file or renamed. */
  name: string
  /** What its file holds, if it has one. Shared by all edits of one document. */
  saved: { contents: string | null }
  things: readonly Thing[]
  placements: ReadonlyMap<string, Placement>
  hidden: ReadonlySet<string>
  /** When there are any, nothing else shows. */
  isolated: readonly string[]
  measurements: readonly Measurement[]
}

export function emptyDoc(pose?: Pose): Doc {
  const picking = createPickingStore({ pose })
  const key = MathUtils.generateUUID()
  return {
    key,
    picking,
    name: '',
    saved: { contents: null },
    things: [],
    placements: new Map(),
    hidden: new Set(),
    isolated: [],
    measurements: [],
  }
}

/** The thing that has this id, or a part with it. */
export function thingOf({ things }: Pick<Doc, 'things'>, id: string): Thing | undefined {
  const [thingId] = splitId(id)
  return things.find((thing) => thing.id === thingId)
}

export function hasId(doc: Pick<Doc, 'things'>, id: string): boolean {
  const [thing, part] = [thingOf(doc, id), splitId(id)[1]]
  return thing !== undefined && (part === null || (thing.kind !== 'voxels' && thing.parts.has(part)))
}

export function modelPartOf(doc: Pick<Doc, 'things'>, id: string): ModelPart | undefined {
  const [thing, key] = [thingOf(doc, id), splitId(id)[1]]
  return thing?.kind === 'model' && key !== null ? thing.parts.get(key) : undefined
}

/** Where a thing or a part is when it has no placement. */
export function restOf(doc: Pick<Doc, 'things'>, id: string): Placement {
  return modelPartOf(doc, id)?.rest ?? { position: [0, 0, 0], quaternion: [0, 0, 0, 1], scale: [1, 1, 1] }
}

/** Removes things with all that refers to them. */
export function withoutThings(doc: Doc, ids: ReadonlySet<string>): Doc {
  const stays = (id: string): boolean => !ids.has(splitId(id)[0])
  return {
    ...doc,
    things: doc.things.filter(({ id }) => stays(id)),
    placements: new Map([...doc.placements].filter(([id]) => stays(id))),
    hidden: new Set([...doc.hidden].filter(stays)),
    isolated: doc.isolated.filter(stays),
    measurements: doc.measurements.filter(({ from, to }) => stays(from.id) && stays(to.id)),
  }
}

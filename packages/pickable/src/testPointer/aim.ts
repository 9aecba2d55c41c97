import { Matrix4, Ray, Vector3 } from 'three'
import type { InstancedMesh, Object3D, Vector3Like } from 'three'
import { isDrawable } from '../core/drawables.ts'
import { itemKindOf } from '../core/items.ts'
import type { Hit } from '../core/store/hit.ts'
import { listItems } from '../core/store/listItems.ts'
import type { PickableRecord, Registry } from '../core/store/registry.ts'

type Triple = Vector3Like | readonly [x: number, y: number, z: number]

/** A place for a test pointer. What is left out gets a default, since nothing is drawn. */
export interface TestSpot extends Partial<Pick<Hit, 'index' | 'surface' | 'snap'>> {
  /** The full id of the innermost Pickable there. Left out, there is none. */
  id?: string
  /** In world space. By default the origin of the Pickable, or of its instance. */
  point?: Triple
  /** @default [0, 1, 0] */
  normal?: Triple
  /** By default it comes straight at the point, against the normal, from 10 units away. */
  ray?: Ray
}

/** A Pickable's full id, a spot, or `null` for empty space. */
export type TestTarget = string | TestSpot | null

/** A target that has been checked and filled in. */
export interface Aim {
  ray: Ray
  /** Missing for empty space. */
  on?: { record: PickableRecord; hit: Omit<Hit, 'path' | 'data'> }
}

const RAY_LENGTH = 10
const IDS_SHOWN = 10

function vectorOf(name: string, triple: Triple): Vector3 {
  const parts = Array.isArray(triple)
    ? triple
    : [(triple as Vector3)?.x, (triple as Vector3)?.y, (triple as Vector3)?.z]
  if (parts.length === 3 && parts.every(Number.isFinite)) return new Vector3().fromArray(parts)
  throw new TypeError(`A target's ${name} is a Vector3 or [x, y, z], not ${JSON.stringify(triple)}.`)
}

function unknownId(registry: Registry, id: string): Error {
  const ids = Array.from(registry.records(), (record) => record.id)
  if (ids.length === 0) {
    return new Error(
      `No Pickable has the id "${id}", because none is mounted. Await the render, and give <PickingProvider> the same store.`,
    )
  }
  // The usual slips are the case, and the prefix of an <IdScope> or a model.
  const alike = ids.filter((other) => other.toLowerCase().endsWith(id.toLowerCase()))
  const listed = alike.length > 0 ? alike : ids
  const names = listed.slice(0, IDS_SHOWN).map((other) => `"${other}"`)
  const more = listed.length > IDS_SHOWN ? ` and ${listed.length - IDS_SHOWN} more` : ''
  const hint = alike.length > 0 ? `Did you mean ${names.join(' or ')}${more}?` : `Mounted: ${names.join(', ')}${more}.`
  return new Error(`No Pickable has the id "${id}". ${hint}`)
}

function assertVisible({ id, object }: PickableRecord): void {
  for (let node: Object3D | null = object; node; node = node.parent) {
    if (!node.visible) throw new Error(`No pointer can be on "${id}": it, or an object round it, is not \`visible\`.`)
  }
}

function assertIndex(registry: Registry, record: PickableRecord, index: number): void {
  if (!Number.isInteger(index) || index < 0) throw new RangeError(`A target's index is a whole number, not ${index}.`)
  // To list features may take the GPU, and drei's <Instances> counts none until a frame has run.
  if (registry.pathOf(record).some(({ options }) => options.indexBy)) return
  const count = listItems(registry, record).length
  if (count > 0 && index >= count) throw new RangeError(`"${record.id}" has ${count} items, so no index ${index}.`)
}

/** The first thing that the Pickable itself draws, with items if an index is asked for; else its group. */
function objectIn(registry: Registry, record: PickableRecord, index: number | undefined): Object3D {
  let first: Object3D | undefined
  let withItems: Object3D | undefined
  record.object.traverseVisible((object) => {
    if (!isDrawable(object) || registry.nearest(object) !== record) return
    first ??= object
    if (index !== undefined && itemKindOf(object)) withItems ??= object
  })
  return withItems ?? first ?? record.object
}

function originOf(record: PickableRecord, object: Object3D, index: number | undefined): Vector3 {
  if (index === undefined || !('getMatrixAt' in object)) return record.object.getWorldPosition(new Vector3())
  const matrix = new Matrix4()
  ;(object as InstancedMesh).getMatrixAt(index, matrix)
  return object.localToWorld(new Vector3().setFromMatrixPosition(matrix))
}

/** Throws for a target that no pointer could be on. */
export function aimAt(registry: Registry, target: TestTarget): Aim {
  const spot = typeof target === 'string' ? { id: target } : target === null ? {} : target
  if (typeof spot !== 'object' || Array.isArray(spot) || !['string', 'undefined'].includes(typeof spot.id)) {
    throw new TypeError("A target is a Pickable's id, an object such as { id, index, point }, or null for empty space.")
  }
  const { id, index, surface, snap } = spot
  const record = id === undefined ? undefined : registry.get(id)
  if (id !== undefined && !record) throw unknownId(registry, id)
  if (record) assertVisible(record)
  if (record && index !== undefined) assertIndex(registry, record, index)

  const object = record && objectIn(registry, record, index)
  const point = spot.point ? vectorOf('point', spot.point) : object ? originOf(record, object, index) : new Vector3()
  const normal = vectorOf('normal', spot.normal ?? [0, 1, 0]).normalize()
  const ray = spot.ray?.clone() ?? new Ray(point.clone().addScaledVector(normal, RAY_LENGTH), normal.clone().negate())
  if (!object) return { ray }
  const hit = { id: record.id, object, point, normal, ray: ray.clone(), distance: ray.origin.distanceTo(point) }
  const given = Object.entries({ index, surface, snap }).filter(([, value]) => value !== undefined)
  return { ray, on: { record, hit: { ...hit, ...Object.fromEntries(given) } } }
}

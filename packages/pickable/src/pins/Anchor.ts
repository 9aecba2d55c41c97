/**
 * A point on a part of the scene, from `anchorOf`. It is plain JSON, so you can save it. To make one by hand, give
 * only `id` and `point`.
 */
export interface Anchor {
  /** The full id of the Pickable. */
  id: string
  /** In the local space of the instance, or else of the object, or else of the Pickable. */
  point: readonly [x: number, y: number, z: number]
  /** Which of the Pickable's own meshes, lines and points it is on, counted among those with its `name`, or among all. */
  object?: number
  name?: string
  /** The instance or batch item that it moves with. */
  instance?: number
  /** The feature, or the point of a cloud, that it is hidden with. */
  index?: number
  /** On a skin, a morph or a point cloud, it follows these vertices in place of `point`. */
  vertices?: readonly number[]
  /** The share of each of `vertices`. */
  weights?: readonly number[]
}

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0

const isListOf = (value: unknown, test: (one: unknown) => boolean, ...lengths: number[]): boolean =>
  Array.isArray(value) && lengths.includes(value.length) && [...value].every(test)

function faultOf(anchor: Anchor): string | undefined {
  if (typeof anchor !== 'object' || anchor === null || Array.isArray(anchor))
    return `it is ${Array.isArray(anchor) ? 'an array' : anchor === null ? 'null' : `of type ${typeof anchor}`}`
  const { id, point, name, vertices, weights } = anchor
  if ('ray' in anchor) return 'it is a hit'
  if (typeof id !== 'string') return 'its `id` is not a string'
  if (!isListOf(point, Number.isFinite, 3)) return 'its `point` is not an array of three finite numbers'
  if (name !== undefined && typeof name !== 'string') return 'its `name` is not a string'
  for (const key of ['object', 'instance', 'index'] as const)
    if (anchor[key] !== undefined && !isCount(anchor[key])) return `its \`${key}\` is not a whole number from 0`
  if (anchor.object === undefined && (anchor.instance ?? vertices) !== undefined) return 'it does not name its `object`'
  if (vertices === undefined) return undefined
  if (!isListOf(vertices, isCount, 1, 3)) return 'its `vertices` are not one or three whole numbers from 0'
  return isListOf(weights, Number.isFinite, vertices.length) ? undefined : 'its `weights` are not one for each vertex'
}

export function assertAnchor(anchor: Anchor, what: string): void {
  const fault = faultOf(anchor)
  if (fault) throw new TypeError(`${what} must be an anchor, as anchorOf(hit) gives, but ${fault}.`)
}

import type { IdBuffer, IdRequest } from '../../backend/IdBuffer.ts'
import type { ListedObject, RenderList } from '../../backend/RenderList.ts'
import { splitByGhost } from '../../backend/splitByGhost.ts'
import { itemKindOf } from '../../items.ts'
import { areaOf } from '../../rect.ts'
import { rewound } from '../../scene/shown/ShownScene.ts'
import { splitByFace } from '../../scene/splitByFace.ts'
import { isIn } from '../../scene/traverse.ts'
import { isStandIn } from '../../standIn.ts'
import type { PickedObject, PickList } from '../PickList.ts'
import type { PickTarget } from '../PickTarget.ts'
import type { Steps } from '../steps.ts'
import { Capture, sizeOf } from './Capture.ts'
import type { Wanted } from './Capture.ts'
import { withFaces } from './faces.ts'
import { GeometryShape, isPlacedByThree } from './GeometryShape.ts'
import { hasCopies } from './Shape.ts'
import type { DrawnShape, Shape } from './Shape.ts'

/** This many vertices are captured along with the ID pass, before it is known which of them matter. */
const CAPTURED_AHEAD = 2 ** 17

/** The ids that a listed object writes. */
export function idsOf({ ids }: ListedObject): number[] {
  return typeof ids === 'number' ? [ids] : [...new Set(ids.filter((_, at) => at & 1))]
}

export function indexIsCopy({ object, indexSource }: ListedObject): boolean {
  return hasCopies(object) && (!indexSource || 'variable' in indexSource)
}

/** What has unmounted meanwhile may have been disposed of, and drawing it would upload it again. */
export function canStillBeDrawn({ list: { scene }, listed: { object } }: Wanted): boolean {
  return isStandIn(object) || isIn(object, scene)
}

/** Whether few enough vertices would be captured in vain. One large mesh is worth it: it is most likely what is hit. */
function fitsAhead(moving: readonly Wanted[]): boolean {
  const sizes = moving.map(sizeOf)
  const total = sizes.reduce((sum, [vertices, copies]) => sum + vertices * copies, 0)
  return total <= sizes.reduce((most, [vertices]) => Math.max(most, 2 * vertices), CAPTURED_AHEAD)
}

/** The request as a backend can draw it, where an object's faces differ in their ids. */
export function withFacesApart(request: IdRequest): IdRequest {
  const split = (listed: PickedObject): ListedObject[] =>
    listed.byFace ? splitByGhost(listed).flatMap(splitByFace) : [listed]
  const lists = request.lists.map((one) => ({ ...one, objects: (one.objects as PickedObject[]).flatMap(split) }))
  return { ...request, lists }
}

/** Draws the request, and finds the shapes of the targets that are wanted. Indices by face are in the buffer. */
export function* readShapes(
  list: PickList,
  request: IdRequest,
  wants: (target: PickTarget, listed: ListedObject) => boolean,
): Steps<{ buffer: IdBuffer; drawn: Map<number, DrawnShape> }> {
  const { resources } = list.sources
  const listedById = new Map<number, PickedObject>()
  const listOf = new Map<ListedObject, RenderList>()
  const shapes = new Map<ListedObject, Shape>()
  let moving: Wanted[] = []
  for (const one of rewound(request).lists) {
    for (const listed of one.objects as PickedObject[]) {
      const ids = idsOf(listed).filter(
        (id) => list.targetOf(id) && (listed.byFace || wants(list.targetOf(id)!, listed)),
      )
      if (ids.length === 0) continue
      for (const id of ids) listedById.set(id, listed)
      listOf.set(listed, one)
      if (isPlacedByThree(listed, one, resources)) shapes.set(listed, new GeometryShape(listed, one, resources))
      else moving.push({ list: one, listed })
    }
  }

  let capture = moving.length > 0 && fitsAhead(moving) ? new Capture(moving) : undefined
  const results = yield [withFacesApart(request), ...(capture?.requests ?? [])]
  const buffer = results[0]!
  let captured = results.slice(1)
  if (moving.length > 0 && !capture) {
    const seen = new Map<ListedObject | undefined, Set<number>>()
    for (let pixel = 0; pixel < areaOf(request.window); pixel++) {
      const listed = listedById.get(buffer.idAt(pixel))
      seen.set(listed, (seen.get(listed) ?? new Set<number>()).add(buffer.indexAt(pixel)))
    }
    moving = moving
      .filter(({ listed }) => seen.has(listed))
      .filter(canStillBeDrawn)
      .map((one) =>
        indexIsCopy(one.listed) ? { ...one, copies: Uint32Array.from(seen.get(one.listed)!).sort() } : one,
      )
    capture = new Capture(moving)
    captured = yield capture.requests
  }
  for (const [listed, shape] of capture?.shapesFrom(captured) ?? []) shapes.set(listed, shape)

  const drawn = new Map<number, DrawnShape>()
  for (const [id, listed] of listedById) {
    const shape = shapes.get(listed)
    const indexIsVertex = itemKindOf(listed.object) === 'point' && !listed.indexSource
    if (shape)
      drawn.set(id, {
        shape,
        list: listOf.get(listed)!,
        listed,
        byFace: !!listed.byFace,
        indexIsCopy: indexIsCopy(listed),
        indexIsVertex,
      })
  }
  return { buffer: list.hasFaces ? withFaces(buffer, list, drawn) : buffer, drawn }
}

/** Draws the list, or a request that was made from it. */
export function* readIds(list: PickList, request: IdRequest = list.request()): Steps<IdBuffer> {
  if (list.hasFaces) return (yield* readShapes(list, request, () => false)).buffer
  const [buffer] = yield [request]
  return buffer!
}

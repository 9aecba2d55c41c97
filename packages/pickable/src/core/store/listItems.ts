import type { Texture } from 'three'
import { isReadable } from '../attributes.ts'
import { isDrawable } from '../drawables.ts'
import { itemCountOf } from '../items.ts'
import { featuresOf, indexedObjectsOf, nullIndexOf } from './featuresOf.ts'
import type { PickableRecord, Registry } from './registry.ts'

/** How many vertices, texels or items are listed in one step. */
const STEP = 16_384

/** Every index that a Pickable's `indexBy` gives, ascending. */
function* listFeatures(registry: Registry, record: PickableRecord): Generator<void, number[]> {
  const { indexBy } = record.options
  const indices = new Set<number>()
  const textures = new Set<Texture>()
  for (const object of indexedObjectsOf(registry, record)) {
    const { index, attributes } = object.geometry
    const features = featuresOf(object, indexBy)
    if (!features) continue
    const none = nullIndexOf(object, indexBy)
    const add = (feature: number): unknown => feature !== none && indices.add(feature)
    if (features === 'face') {
      for (let face = 0; face * 3 + 3 <= ((index ?? attributes.position)?.count ?? 0); face++) {
        indices.add(face)
        if (face % STEP === 0) yield
      }
    } else if ('attribute' in features) {
      const attribute = attributes[features.attribute]
      for (let at = 0; isReadable(attribute) && at < attribute.count; at++) {
        add(Math.round(attribute.getX(at)))
        if (at % STEP === 0) yield
      }
    } else if (!textures.has(features.texture)) {
      textures.add(features.texture)
      const { bytes = [], stride = 4 } = registry.readTexture(features.texture) ?? {}
      for (let at = 0; at < bytes.length; at += stride) {
        add(features.channels.reduce((sum, channel, place) => sum + bytes[at + channel]! * 256 ** place, 0))
        if (at % (STEP * stride) === 0) yield
      }
    }
  }
  const sorted = new Float64Array(indices.size)
  let size = 0
  for (const index of indices) {
    if (index >= 0) sorted[size++] = index
    if (size % STEP === 0) yield
  }
  sorted.subarray(0, size).sort()
  return yield* countTo(size, (at) => sorted[at]!)
}

function* countTo(count: number, valueAt = (at: number): number => at): Generator<void, number[]> {
  const values: number[] = []
  for (let at = 0; at < count; at++) {
    if (at % STEP === 0) yield
    values.push(valueAt(at))
  }
  return values
}

/** One more than the highest index of a Pickable's instances, batch items or points. */
export function countItems(registry: Registry, record: PickableRecord): number {
  let count = 0
  record.object.traverse((object) => {
    if (isDrawable(object) && registry.nearest(object) === record) count = Math.max(count, itemCountOf(object))
  })
  return count
}

/** As `listItems`, for a caller that must not block the page. */
export function listItemsInSteps(registry: Registry, record: PickableRecord): Generator<void, number[]> {
  return record.options.indexBy ? listFeatures(registry, record) : countTo(countItems(registry, record))
}

/** The indices of a Pickable's instances, batch items, points or features, ascending. */
export function listItems(registry: Registry, record: PickableRecord): number[] {
  const steps = listItemsInSteps(registry, record)
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

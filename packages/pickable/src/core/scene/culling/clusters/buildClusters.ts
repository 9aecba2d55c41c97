import { Vector3 } from 'three'
import type { Box3 } from 'three'
import { emptyBox, growBox } from '../boxes.ts'
import type { BoxList } from '../boxes.ts'
import { outsideOf } from '../planes.ts'

/** Parts in a cluster, and clusters under each upper box. */
export const CLUSTER_SIZE: number = 64
const STEP = 4096
const AXIS_BITS = 10
const DIGITS = 1 << AXIS_BITS

/** Parts sorted along a space-filling curve, with a box round each run of them. The app's data is left as it is. */
export interface Clusters {
  order: Uint32Array
  boxes: Float32Array
  upperBoxes: Float32Array
}

/** Puts two zero bits after each of ten. */
function spaced(value: number): number {
  let bits = Math.min(value, DIGITS - 1) & (DIGITS - 1)
  bits = (bits | (bits << 16)) & 0x030000ff
  bits = (bits | (bits << 8)) & 0x0300f00f
  bits = (bits | (bits << 4)) & 0x030c30c3
  return (bits | (bits << 2)) & 0x09249249
}

function* inSteps(count: number, work: (start: number, end: number) => void): Generator<void> {
  for (let start = 0; start < count; start += STEP) yield work(start, Math.min(count, start + STEP))
}

function* curveOrder(items: BoxList, within: Box3): Generator<void, Uint32Array> {
  const { count } = items
  const { x, y, z } = within.min
  const scale = DIGITS / Math.max(...within.getSize(new Vector3()))
  const box = new Float64Array(6)
  const keys = new Uint32Array(count)
  let order = new Uint32Array(count)
  let sorted = new Uint32Array(count)
  yield* inSteps(count, (start, end) => {
    for (let item = start; item < end; item++) {
      items.boxAt(item, box)
      order[item] = item
      keys[item] =
        spaced(((box[0]! + box[3]!) / 2 - x) * scale) |
        (spaced(((box[1]! + box[4]!) / 2 - y) * scale) << 1) |
        (spaced(((box[2]! + box[5]!) / 2 - z) * scale) << 2)
    }
  })
  // A radix sort, because it can stop anywhere.
  for (let shift = 0; shift < 3 * AXIS_BITS; shift += AXIS_BITS) {
    const [from, to, next] = [order, sorted, new Uint32Array(DIGITS + 1)]
    yield* inSteps(count, (start, end) => {
      for (let item = start; item < end; item++) next[((keys[item]! >> shift) & (DIGITS - 1)) + 1]!++
    })
    for (let digit = 1; digit < DIGITS; digit++) next[digit]! += next[digit - 1]!
    yield* inSteps(count, (start, end) => {
      for (let at = start; at < end; at++) to[next[(keys[from[at]!]! >> shift) & (DIGITS - 1)]!++] = from[at]!
    })
    order = to
    sorted = from
  }
  return order
}

function emptyBoxes(count: number): Float32Array {
  const boxes = new Float32Array(count * 6)
  for (let at = 0; at < boxes.length; at += 6) emptyBox(boxes, at)
  return boxes
}

export function* buildClusters(items: BoxList, within: Box3): Generator<void, Clusters> {
  const order = yield* curveOrder(items, within)
  const boxes = emptyBoxes(Math.ceil(items.count / CLUSTER_SIZE))
  const upperBoxes = emptyBoxes(Math.ceil(items.count / CLUSTER_SIZE ** 2))
  const box = new Float64Array(6)
  yield* inSteps(items.count, (start, end) => {
    for (let at = start; at < end; at++) {
      items.boxAt(order[at]!, box)
      growBox(boxes, Math.floor(at / CLUSTER_SIZE) * 6, box)
    }
  })
  for (let cluster = 0; cluster * 6 < boxes.length; cluster++) {
    growBox(upperBoxes, Math.floor(cluster / CLUSTER_SIZE) * 6, boxes, cluster * 6)
  }
  return { order, boxes, upperBoxes }
}

/** The items of each cluster that may touch the planes' inside. */
export function* clustersInside({ order, boxes, upperBoxes }: Clusters, planes: Float64Array): Generator<Uint32Array> {
  for (let upper = 0; upper * 6 < upperBoxes.length; upper++) {
    if (outsideOf(planes, upperBoxes, upper * 6)) continue
    const end = Math.min((upper + 1) * CLUSTER_SIZE, boxes.length / 6)
    for (let cluster = upper * CLUSTER_SIZE; cluster < end; cluster++) {
      if (!outsideOf(planes, boxes, cluster * 6))
        yield order.subarray(cluster * CLUSTER_SIZE, (cluster + 1) * CLUSTER_SIZE)
    }
  }
}

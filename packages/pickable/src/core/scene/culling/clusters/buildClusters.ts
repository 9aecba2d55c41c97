import { Vector3 } from 'three'
import type { Box3 } from 'three'
import { emptyBox, growBox } from '../boxes.ts'
import type { BoxList } from '../boxes.ts'
import { outsideOf } from '../planes.ts'

/** Boxes under each upper box, and by default parts in a cluster. */
const FAN_OUT = 16
const STEP = 4096
const AXIS_BITS = 10
const DIGITS = 1 << AXIS_BITS

/** Parts sorted along a space-filling curve, with a box round each run of them. The app's data is left as it is. */
export interface Clusters {
  order: Uint32Array
  /** Parts in a cluster. */
  size: number
  /** The clusters' boxes, then boxes round runs of those, and so on. */
  levels: Float32Array[]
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

export function* buildClusters(items: BoxList, within: Box3, size: number = FAN_OUT): Generator<void, Clusters> {
  const order = yield* curveOrder(items, within)
  const box = new Float64Array(6)
  const boxes = emptyBoxes(Math.ceil(items.count / size))
  yield* inSteps(items.count, (start, end) => {
    for (let at = start; at < end; at++) {
      items.boxAt(order[at]!, box)
      growBox(boxes, Math.floor(at / size) * 6, box)
    }
  })
  const levels = [boxes]
  while (levels.at(-1)!.length > FAN_OUT * 6) {
    const lower = levels.at(-1)!
    const upper = emptyBoxes(Math.ceil(lower.length / 6 / FAN_OUT))
    yield* inSteps(lower.length / 6, (start, end) => {
      for (let at = start; at < end; at++) growBox(upper, Math.floor(at / FAN_OUT) * 6, lower, at * 6)
    })
    levels.push(upper)
  }
  return { order, size, levels }
}

/** The items of each cluster that may touch the planes' inside. */
export function clustersInside({ order, size, levels }: Clusters, planes: Float64Array): Uint32Array[] {
  const runs: Uint32Array[] = []
  const open = (level: number, first: number): void => {
    const boxes = levels[level]!
    const end = Math.min(first + FAN_OUT, boxes.length / 6)
    for (let at = first; at < end; at++) {
      if (outsideOf(planes, boxes, at * 6)) continue
      if (level > 0) open(level - 1, at * FAN_OUT)
      else runs.push(order.subarray(at * size, (at + 1) * size))
    }
  }
  open(levels.length - 1, 0)
  return runs
}

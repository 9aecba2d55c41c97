import { findItem, findPickable } from '../../core.ts'
import type { PickingStore, PickSelection } from '../../core.ts'
import { isList, Remark } from './describeData.ts'
import type { Steps } from './inSlices.ts'

export const MIXED: Remark = new Remark('mixed')
const NOT_COMPARED = new Remark('(not compared)')

/** These end the walk through data that is huge, or refers to itself. */
const [MOST_VALUES, MOST_DEPTH] = [2000, 8]

type Fields = Record<string, unknown>

const hasFields = (value: unknown): value is Fields =>
  Object.prototype.toString.call(value) === '[object Object]' && !(value as Fields).isObject3D

/** `held` itself if the two agree. Otherwise a remark, or a copy with a remark for each field that differs. */
export function sharedValue(held: unknown, next: unknown): unknown {
  let left = MOST_VALUES
  const share = (a: unknown, b: unknown, depth: number): unknown => {
    left--
    if (a === b || Object.is(a, b) || a instanceof Remark) return a
    if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return MIXED
    if (depth > MOST_DEPTH || left < 0) return NOT_COMPARED
    if (hasFields(a) && hasFields(b)) {
      let shared = a
      const added = Object.keys(b).filter((key) => !Object.hasOwn(a, key))
      const keys = Object.keys(a).concat(added)
      if (keys.length > MOST_VALUES) return NOT_COMPARED
      for (const key of keys) {
        const value = share(a[key], b[key], depth + 1)
        if (Object.is(value, a[key])) continue
        if (shared === a) shared = Object.assign(Object.create(null) as Fields, a)
        shared[key] = value
      }
      return shared
    }
    if (a instanceof Date || a instanceof URL) return JSON.stringify(a) === JSON.stringify(b) ? a : MIXED
    const [first, second] = [a, b].map((one) => (one instanceof Map || one instanceof Set ? [...one] : one))
    if (!isList(first!) || !isList(second!) || first.length !== second.length) return MIXED
    for (let at = 0; at < first.length; at++) {
      const value = left < 0 ? NOT_COMPARED : share(first[at], second[at], depth + 1)
      if (!Object.is(value, first[at])) return value === NOT_COMPARED ? value : MIXED
    }
    return a
  }
  try {
    return share(held, next, 0)
  } catch {
    // Getters and proxies are the app's code.
    return NOT_COMPARED
  }
}

export interface SharedData {
  /** Each of these may be a remark. */
  group: unknown
  data: unknown
}

export const groupText = (group: readonly string[] | undefined): string | undefined => group?.join(' › ') || undefined

/** What everything mounted in a selection has in common. An item that `getItem` says nothing of has its Pickable's data. */
export function* sharedData(store: PickingStore, selection: PickSelection): Steps<SharedData> {
  let shared: SharedData | undefined
  for (const { id, indices } of selection) {
    const info = findPickable(store, id)
    for (const index of info ? (indices ?? [undefined]) : []) {
      const item = index === undefined ? null : findItem(store, id, index)
      const group = groupText(item?.group)
      const { data } = item ?? info!
      shared ??= { group, data }
      if (shared.group !== group) shared.group = MIXED
      // Something with no data at all leaves the others' fields listed.
      const [held, next] = [shared.data, data]
      shared.data = sharedValue(held ?? (next ? {} : held), next ?? (held ? {} : next))
      yield
    }
  }
  return shared ?? { group: undefined, data: undefined }
}

import { Color } from 'three'
import { packColor } from '../../backend/itemValues.ts'
import type { ItemValues } from '../../backend/itemValues.ts'
import type { Look } from '../../backend/ObjectLooks.ts'
import type { PickIds } from '../../pickIds.ts'
import { describeValue } from '../../store/checkEntries.ts'
import type { PickableInfo } from '../../store/findPickable.ts'
import type { ItemList } from './ItemLists.ts'
import { clampOpacity } from './rule.ts'
import type { Accessor } from './rule.ts'

/** A look that a function has given to a Pickable, or `only` to some of its items. */
export interface Answer {
  look: Partial<Look>
  only?: PickIds
}

/** An error is slow to make, so a function that keeps failing is not asked about the rest of a million items. */
const MOST_FAILURES = 10_000
/** What the largest texture of every GPU holds. */
const MOST_ITEMS = 16_000_000
const MOST_NAMED_COLORS = 4096
const CSS_COLOR = /^(#([\da-f]{3}){1,2}$|(rgb|hsl)a?\()/i

const nonsense = (value: unknown, wanted: string): Error =>
  new TypeError(
    `It gave ${value instanceof Color ? `the colour ${value.toArray()}` : value && typeof value === 'object' ? 'an object' : describeValue(value)}, not ${wanted}.`,
  )

function hiddenOf(value: unknown): boolean {
  if (typeof value !== 'boolean') throw nonsense(value, 'true or false')
  return value
}

function opacityOf(value: unknown): number {
  if (typeof value !== 'number' || Number.isNaN(value)) throw nonsense(value, 'a number from 0 to 1')
  return clampOpacity(value)
}

/** Gives a `Color` back as it is, and puts any other colour in `target`. */
function colorOf(value: unknown, target: Color): Color {
  const color = (value as Color).isColor ? (value as Color) : parseColor(value, target)
  if (!Number.isFinite(color.r + color.g + color.b)) throw nonsense(value, 'a colour')
  return color
}

function parseColor(value: unknown, target: Color): Color {
  if (typeof value === 'number' && value >= 0 && value < 2 ** 24) return target.setHex(value)
  // three would warn of each text that it does not know.
  const isCss = typeof value === 'string' && (CSS_COLOR.test(value) || Object.hasOwn(Color.NAMES, value.toLowerCase()))
  target.setScalar(NaN)
  return isCss ? target.setStyle(value) : target
}

function report({ prop, reported }: Accessor, { id }: PickableInfo, index: number | undefined, error: unknown): void {
  if (reported.has(prop)) return
  reported.add(prop)
  const subject = `Pickable "${id}"${index === undefined ? '' : `, index ${index}`}`
  console.error(
    `react-three-pickable: An Appearance's "${prop}" function failed for ${subject}, which is left as it is.`,
    error,
  )
}

/** Asks about a Pickable that has no items. */
export function askOnce(accessor: Accessor, info: PickableInfo): Answer[] {
  try {
    const { prop, get } = accessor
    const value = get(info)
    if (value === undefined || value === null) return []
    if (prop === 'color') return [{ look: { color: colorOf(value, new Color()).clone() } }]
    return [{ look: prop === 'hidden' ? { hidden: hiddenOf(value) } : { opacity: opacityOf(value) } }]
  } catch (error) {
    report(accessor, info, undefined, error)
    return []
  }
}

/** Sorts the answers for one prop into a few looks, and keeps in a table what differs within a look. */
interface Sorter {
  looks: Partial<Look>[]
  /** Which look the answer for the item at this place in the list has. */
  sort(value: unknown, at: number): number
}

const SORTERS: Record<Accessor['prop'], (count: number) => Sorter> = {
  hidden: () => ({ looks: [{ hidden: false }, { hidden: true }], sort: (value) => Number(hiddenOf(value)) }),
  opacity(count) {
    const opacities = new Uint32Array(count * 2)
    const floats = new Float32Array(opacities.buffer)
    return {
      looks: [{ opacity: 1 }, { opacity: 0.5, opacities }],
      sort(value, at) {
        return Number((floats[at * 2 + 1] = opacityOf(value)) < 1)
      },
    }
  },
  color(count) {
    const colors = new Uint32Array(count * 2)
    const scratch = new Color()
    const named = new Map<unknown, number>()

    const packNamed = (name: string): number => {
      const packed = named.get(name) ?? packColor(colorOf(name, scratch))
      if (named.size < MOST_NAMED_COLORS) named.set(name, packed)
      return packed
    }
    return {
      looks: [{ color: new Color(), colors }],
      sort(value, at) {
        colors[at * 2 + 1] = typeof value === 'string' ? packNamed(value) : packColor(colorOf(value, scratch))
        return 0
      },
    }
  },
}

function writeIndices(table: ItemValues, items: ItemList): void {
  for (let at = 0; at * 2 < table.length; at++) table[at * 2] = typeof items === 'number' ? at : items[at]!
}

/** Asks about each of the items. */
export function askEach(accessor: Accessor, info: PickableInfo, items: ItemList): Answer[] {
  const { prop, get } = accessor
  const list = typeof items === 'number' ? undefined : items
  const count = list?.length ?? (items as number)
  if (count > MOST_ITEMS) {
    report(
      accessor,
      info,
      undefined,
      new RangeError(`It has ${count} items, and a function takes at most ${MOST_ITEMS}.`),
    )
    return []
  }
  const { looks, sort } = SORTERS[prop](count)
  /** For each look, the indices at which it starts and stops. */
  const edges = looks.map((): number[] => [])
  let [open, next, failures] = [-1, 0, 0]
  for (let at = 0; at < count && failures < MOST_FAILURES; at++) {
    const index = list ? list[at]! : at
    let look = -1
    try {
      const value = get(info, index)
      if (value !== undefined && value !== null) look = sort(value, at)
    } catch (error) {
      failures++
      report(accessor, info, index, error)
    }
    if (look !== open || index !== next) {
      edges[open]?.push(next)
      edges[look]?.push(index)
      open = look
    }
    next = index + 1
  }
  edges[open]?.push(next)
  return looks.flatMap((look, at) => {
    if (edges[at]!.length === 0) return []
    const table = look.colors ?? look.opacities
    if (table) writeIndices(table, items)
    return { look, only: runsBetween(edges[at]!) }
  })
}

function runsBetween(edges: readonly number[]): PickIds {
  const skipped = edges[0] === 0 ? 0 : 2
  const runs = new Uint32Array(edges.length * 2 + skipped)
  edges.forEach((edge, at) => {
    runs[skipped + at * 2] = edge
    runs[skipped + at * 2 + 1] = 1 - (at & 1)
  })
  return runs
}

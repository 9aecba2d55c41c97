import type { Color } from 'three'
import { mergeIds } from '../mergeIds.ts'
import { idOfItem } from '../pickIds.ts'
import type { PickIds } from '../pickIds.ts'
import type { Cut } from './Cut.ts'
import { colorAt, opacityAt } from './itemValues.ts'
import type { ItemValues } from './itemValues.ts'

/** What all the `<Appearance>`s together say of one thing. */
export interface Look {
  hidden: boolean
  /** Below 1 it is a ghost. */
  opacity: number
  color: Color | null
  pickThrough: boolean
  castShadow: boolean
  /** The Sections that cut it, in their order. */
  cuts: readonly Cut[]
  /** Where set, each item has its own, and `color` only says that there is one. */
  colors?: ItemValues
  /** Likewise for the opacities of ghosts. */
  opacities?: ItemValues
}

/** The look that changes nothing. */
export const AS_MADE: Readonly<Look> = {
  hidden: false,
  opacity: 1,
  color: null,
  pickThrough: false,
  castShadow: true,
  cuts: [],
}

export const sameCuts = (a: readonly Cut[] = [], b: readonly Cut[] = []): boolean =>
  a.length === b.length && a.every((cut, at) => cut === b[at])

/** The look with this item's own colour and opacity in it. */
function lookOfItem(look: Look, index: number): Look {
  const { colors, opacities, ...shared } = look
  if (!colors && !opacities) return look
  return {
    ...shared,
    color: colors ? colorAt(colors, index) : look.color,
    opacity: opacities ? opacityAt(opacities, index) : look.opacity,
  }
}

/** Sorts an object's items into groups, each of which has one look. */
export interface Grouping {
  /** From 0 to before `count`. */
  readonly ids: PickIds
  readonly count: number
  /** Answers of `ObjectLooks.where`, which last for as long as the grouping. */
  readonly masks: Map<string, PickIds>
}

export function groupingOf(ids: PickIds, count: number): Grouping {
  return { ids, count, masks: new Map() }
}

const MOST_MASKS = 8

function maskIn(masks: Grouping['masks'], flags: readonly number[], make: () => PickIds): PickIds {
  const key = flags.join('')
  if (!masks.has(key) && masks.size >= MOST_MASKS) masks.clear()
  return masks.get(key) ?? masks.set(key, make()).get(key)!
}

/**
 * The looks of one object. Its items are grouped twice: by the rules that name many, and by those that name a few, as
 * the hover does. A change to the few, or to a colour, then leaves the long list as it is, also on the GPU.
 */
export class ObjectLooks {
  readonly many: Grouping
  readonly few: Grouping
  /** For each group of `few`, a look for each group of `many`. Some may belong to no item. */
  readonly palette: readonly Look[]
  /** Each table that a look in the palette has. */
  readonly values: readonly ItemValues[]
  /** Each list of Sections that a look in the palette has. The items of each are drawn apart. */
  readonly cutGroups: (readonly Cut[])[] = []
  readonly hasCuts: boolean
  readonly hasSolid: boolean
  readonly hasGhosts: boolean
  readonly hasHidden: boolean
  readonly castsWholeShadow: boolean
  private readonly masks = new Map<string, PickIds>()
  private merged: PickIds | undefined
  private spelledOut: ObjectLooks | undefined

  constructor(palette: readonly Look[], many: Grouping = groupingOf(0, 1), few: Grouping = groupingOf(0, 1)) {
    this.many = many
    this.few = few
    this.palette = palette
    this.values = [...new Set(palette.flatMap(({ colors, opacities }) => [colors, opacities]))].filter((one) => !!one)
    this.hasSolid = palette.some(({ hidden, opacity }) => !hidden && opacity === 1)
    this.hasGhosts = palette.some(({ hidden, opacity }) => !hidden && opacity < 1)
    this.hasHidden = palette.some(({ hidden }) => hidden)
    for (const look of palette) if (this.cutGroupOf(look) < 0) this.cutGroups.push(look.cuts)
    this.hasCuts = this.cutGroups.some(({ length }) => length > 0)
    this.castsWholeShadow = !this.hasHidden && !this.hasCuts && palette.every(({ castShadow }) => castShadow)
  }

  /** The look of all its items, if they have the same. */
  get whole(): Look | undefined {
    return this.palette.length === 1 && this.values.length === 0 ? this.palette[0] : undefined
  }

  cutGroupOf({ cuts }: Look): number {
    return this.cutGroups.findIndex((group) => sameCuts(group, cuts))
  }

  at(index: number): Look {
    return lookOfItem(this.sharedAt(index), index)
  }

  /** The look in the palette that the item has. */
  sharedAt(index: number): Look {
    return this.palette[idOfItem(this.few.ids, index) * this.many.count + idOfItem(this.many.ids, index)]!
  }

  /** The same looks, with one in the palette for each colour and opacity. For draws that can read no table. */
  withoutValues(): ObjectLooks {
    if (this.values.length === 0) return this
    return (this.spelledOut ??= this.spellOut())
  }

  /** Each item's place in the palette. */
  places(): PickIds {
    const { few, many } = this
    return (this.merged ??= mergeIds(few.ids, many.ids, (ofFew, ofMany) => ofFew * many.count + ofMany))
  }

  /** 1 for the items whose look passes the test, and 0 for the others. The same runs for as long as they hold. */
  where(test: (look: Look) => boolean): PickIds {
    const { many } = this
    const flags = this.palette.map((look) => Number(test(look)))
    if (flags.every((flag) => flag === flags[0])) return flags[0]!
    const flagged = (ids: PickIds): PickIds => mergeIds(ids, 0, (place) => flags[place]!)
    return flags.every((flag, place) => flag === flags[place % many.count])
      ? maskIn(many.masks, flags.slice(0, many.count), () => flagged(many.ids))
      : maskIn(this.masks, flags, () => flagged(this.places()))
  }

  private spellOut(): ObjectLooks {
    const palette: Look[] = []
    const known = new Map<string, number>()
    const starts = [this.places(), ...this.values].flatMap((pairs) =>
      typeof pairs === 'number' ? [0] : Array.from(pairs.filter((_, at) => at % 2 === 0)),
    )
    const runs: number[] = []
    for (const index of Uint32Array.from(new Set(starts)).sort()) {
      const look = this.at(index)
      const key = JSON.stringify({ ...look, color: look.color?.toArray(), cuts: this.cutGroupOf(look) })
      if (!known.has(key)) known.set(key, palette.push(look) - 1)
      if (runs.at(-1) !== known.get(key)) runs.push(index, known.get(key)!)
    }
    return new ObjectLooks(palette, groupingOf(Uint32Array.from(runs), palette.length))
  }
}

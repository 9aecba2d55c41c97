import type { Item } from '../../core.ts'
import { includesIndex, sameIndices } from '../../core/store/indices.ts'
import type { Indices } from '../../core/store/indices.ts'
import { positionOf } from './positionOf.ts'

/** Browsers limit an element's height, and Firefox's limit is about twice this many rows. */
export const MAX_ITEMS: number = 250_000

/** The app's functions may be slow, so the clock is read after this many items. */
const STEP = 64

/** The items of a Pickable whose `group` starts with one path. The top one, with an empty path, has them all. */
export class ItemGroup {
  readonly name: string
  readonly parent: ItemGroup | null
  /** Among its parent's groups. */
  readonly position: number
  /** In the order of their first items. */
  readonly groups: ItemGroup[] = []
  /** Those that are in none of its groups, ascending. */
  readonly items: number[] = []
  /** With those in its groups, ascending. */
  readonly indices: number[] = []
  private byName: Map<string, ItemGroup> | undefined
  private overlaps: WeakMap<Indices, number> | undefined

  constructor(name: string = '', parent: ItemGroup | null = null) {
    this.name = name
    this.parent = parent
    this.position = parent ? parent.groups.push(this) - 1 : 0
  }

  get path(): string[] {
    return this.parent ? [...this.parent.path, this.name] : []
  }

  /** Indices must come in ascending order. Gives the innermost group. */
  add(index: number, path: readonly string[], depth: number = 0): ItemGroup {
    this.indices.push(index)
    const name = path[depth]
    if (name === undefined) {
      this.items.push(index)
      return this
    }
    this.byName ??= new Map()
    let group = this.byName.get(name)
    if (!group) this.byName.set(name, (group = new ItemGroup(name, this)))
    return group.add(index, path, depth + 1)
  }

  find(path: readonly string[]): ItemGroup | undefined {
    return path.reduce<ItemGroup | undefined>((group, name) => group?.byName?.get(name), this)
  }

  /** How many of its items are in an ascending list. */
  countIn(list: Indices): number {
    this.overlaps ??= new WeakMap()
    let count = this.overlaps.get(list)
    if (count === undefined) {
      const [few, many] = list.length < this.indices.length ? [list, this.indices] : [this.indices, list]
      count = few.reduce((sum, index) => sum + Number(includesIndex(many, index)), 0)
      this.overlaps.set(list, count)
    }
    return count
  }

  equals(other: ItemGroup): boolean {
    return (
      this.name === other.name &&
      sameIndices(this.items, other.items) &&
      this.groups.length === other.groups.length &&
      this.groups.every((group, at) => group.equals(other.groups[at]!))
    )
  }
}

/** A Pickable's items in their groups. It keeps no labels: a row asks for its own. */
export class GroupedItems {
  readonly top: ItemGroup = new ItemGroup()
  /** There were more than `MAX_ITEMS`. */
  isCut: boolean = false
  /** The innermost group of each of `top.indices`. */
  private readonly innermost: ItemGroup[] = []

  groupOf(index: number): ItemGroup | undefined {
    return this.innermost[positionOf(this.top.indices, index)]
  }

  /** `describe` gives `false` for an item to leave out. */
  *fill(indices: Indices, describe: (index: number) => Item | null | false): Generator<void> {
    for (let at = 0; at < indices.length; at++) {
      if (at % STEP === STEP - 1) yield
      const item = describe(indices[at]!)
      if (item === false) continue
      this.isCut = this.innermost.length === MAX_ITEMS
      if (this.isCut) return
      this.innermost.push(this.top.add(indices[at]!, item?.group ?? []))
    }
  }
}

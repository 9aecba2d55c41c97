import { groupingOf } from '../../backend/ObjectLooks.ts'
import type { Grouping } from '../../backend/ObjectLooks.ts'
import { mergeIds } from '../../mergeIds.ts'
import { runsWith, sameIds } from '../../pickIds.ts'
import type { PickIds } from '../../pickIds.ts'
import { sameIndices } from '../../store/indices.ts'

export type IndexLists = readonly (readonly number[])[]

/** The items of one object that a rule applies to. There is a list for each Pickable round it that is named. */
export interface Cover {
  of: IndexLists | 'all'
  except: IndexLists
  /** 1 for the items that a function has given this look. */
  only?: PickIds
}

export interface Groups {
  grouping: Grouping
  /** For each group, the places of the covers that its items are in. */
  members: readonly (readonly number[])[]
}

export function sizeOf({ of, except, only = 1 }: Cover): number {
  const lists = [...(of === 'all' ? [] : of), ...except]
  return lists.reduce((sum, { length }) => sum + length, typeof only === 'number' ? 0 : only.length)
}

const sameLists = (a: Cover['of'], b: Cover['of']): boolean =>
  a === 'all' || b === 'all' ? a === b : a.length === b.length && a.every((list, at) => sameIndices(list, b[at]))

const sameCover = (a: Cover, b: Cover): boolean =>
  sameLists(a.of, b.of) && sameLists(a.except, b.except) && sameIds(a.only ?? 1, b.only ?? 1)

const inAny = (lists: Cover['of']): PickIds =>
  lists === 'all' ? 1 : lists.reduce((ids: PickIds, list) => mergeIds(ids, runsWith(list, 1, 0), Math.max), 0)

/** In halves, so that many covers cost little more than their indices. */
function groupsOf(covers: readonly Cover[], first: number, end: number): { ids: PickIds; members: number[][] } {
  if (end === first) return { ids: 0, members: [[]] }
  const members: number[][] = []
  const known = new Map<number, number>()
  const groupFor = (key: number, make: () => number[]): number =>
    known.get(key) ?? known.set(key, members.push(make()) - 1).get(key)!
  if (end === first + 1) {
    const { of, except, only = 1 } = covers[first]!
    const named = mergeIds(inAny(of), only, Math.min)
    const ids = mergeIds(named, inAny(except), (is, isNot) => groupFor(is & ~isNot, () => (is > isNot ? [first] : [])))
    return { ids, members }
  }
  const middle = (first + end) >> 1
  const [a, b] = [groupsOf(covers, first, middle), groupsOf(covers, middle, end)]
  const ids = mergeIds(a.ids, b.ids, (inA, inB) =>
    groupFor(inA * b.members.length + inB, () => [...a.members[inA]!, ...b.members[inB]!]),
  )
  return { ids, members }
}

/** Groups items by the covers that they are in, and keeps the answer for as long as those name the same items. */
export class Grouper {
  private covers: readonly Cover[] = []
  private groups: Groups | undefined

  of(covers: readonly Cover[]): Groups {
    const before = this.covers
    const holds = before.length === covers.length && covers.every((cover, at) => sameCover(cover, before[at]!))
    this.covers = covers
    if (holds && this.groups) return this.groups
    const { ids, members } = groupsOf(covers, 0, covers.length)
    return (this.groups = { grouping: groupingOf(ids, members.length), members })
  }
}

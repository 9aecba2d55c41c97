import type { Row, Table } from '../Case.ts'
import { median, ratio, rounded, summary, SUMMARY_KEY } from '../figures.ts'
import type { Measurement } from './measure.ts'
import { MISS } from './Method.ts'

export type Column =
  | 'pickSync'
  | 'Floor'
  | 'Raycaster'
  | 'Raycaster, last frame'
  | 'three-mesh-bvh'
  | 'Whole ID pass'
  | 'View offset'
  | 'Babylon'
export type Results = ReadonlyMap<Column, Measurement>

/** What the scene's target is stated against. */
export type Yardstick = 'Floor' | 'Raycaster' | 'fastest peer'

const TIMES: Table = {
  title: 'A warm pick',
  note: `${SUMMARY_KEY} Where the scene moves, it does so before each pick and each method brings world matrices up to date on the clock, except "Raycaster, last frame", which is handed them and is not counted as the fastest peer. Babylon draws its picking target alone, without the frame that it normally waits for.`,
}
const AGREEMENT: Table = {
  title: 'Agreement on what was hit',
  note: 'Samples in which a peer names the same object, instance or point as pickSync, or also misses. Rays and pixels differ at edges, and a ray takes a square point for a disc.',
}
const FIRST_HIT: Table = {
  title: 'Time to the first hit',
  note: 'Milliseconds, one sample, after one drawn frame: registering, compiling and the first pick, against building the tree and the first ray.',
}

function comparison(results: Results, yardstick: Yardstick): string {
  const medianOf = (column: Column): number => median(results.get(column)!.times)
  const peers = [...results.keys()].filter((column) => !['pickSync', 'Floor', 'Raycaster, last frame'].includes(column))
  const rival = yardstick === 'fastest peer' ? peers.sort((a, b) => medianOf(a) - medianOf(b))[0] : yardstick
  if (!rival || !results.has(rival)) return ''
  return pace(medianOf('pickSync'), medianOf(rival), rival)
}

export function pace(ours: number, theirs: number, rival: string): string {
  return ours <= theirs ? `${ratio(theirs, ours)} faster than ${rival}` : `${ratio(ours, theirs)} slower than ${rival}`
}

export function hitCount(hits: readonly number[]): string {
  return `${hits.filter((key) => key !== MISS).length} of ${hits.length}`
}

export function agreement(ours: readonly number[], theirs: readonly number[]): string {
  const shared = theirs.slice(0, ours.length)
  return `${shared.filter((key, sample) => key === ours[sample]).length} of ${shared.length}`
}

export function pickingRows(Scene: string, results: Results, yardstick: Yardstick): Row[] {
  const ours = results.get('pickSync')!
  const bvh = results.get('three-mesh-bvh')
  const times = [...results].map(([column, each]) => [column, summary(each.times)])
  const agreements = [...results]
    .filter(([column]) => column !== 'pickSync' && column !== 'Floor')
    .map(([column, { hits }]) => [column, agreement(ours.hits, hits)])
  const tree = bvh && { 'three-mesh-bvh': rounded(bvh.first), 'Ours / theirs': ratio(ours.first, bvh.first) }
  return [
    { table: TIMES, cells: { Scene, ...Object.fromEntries(times), 'Ours is': comparison(results, yardstick) } },
    { table: AGREEMENT, cells: { Scene, 'Our hits': hitCount(ours.hits), ...Object.fromEntries(agreements) } },
    { table: FIRST_HIT, cells: { Scene, pickSync: rounded(ours.first), ...tree } },
  ]
}

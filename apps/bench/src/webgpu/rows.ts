import type { Row, Table } from '../Case.ts'
import { median, rounded, summary, SUMMARY_KEY } from '../figures.ts'
import type { Measurement } from '../picking/measure.ts'
import { agreement, hitCount, pace } from '../picking/rows.ts'

export type NodeColumn = 'pick' | 'Floor' | 'Raycaster' | 'Whole ID pass'

export interface NodeResults {
  adapter: string
  columns: ReadonlyMap<NodeColumn, Measurement>
}

const TIMES: Table = {
  title: 'A warm pick on WebGPU',
  note: `${SUMMARY_KEY} From the call to its answer, on one WebGPURenderer. Moving things move before each pick, and compute shaders finish off the clock. "First pick" is one sample, with registering and compiling.`,
}
const AGREEMENT: Table = {
  title: 'Agreement on what was hit, on WebGPU',
  note: 'Samples in which a peer names the same object, instance or particle as pick, or also misses. The Raycaster cannot see where a compute shader has put things, so there it agrees only on misses.',
}

export function webGpuRows(Scene: string, { adapter, columns }: NodeResults): Row[] {
  const ours = columns.get('pick')!
  const times = [...columns].map(([column, each]) => [column, summary(each.times)])
  const agreements = [...columns]
    .filter(([column]) => column !== 'pick' && column !== 'Floor')
    .map(([column, { hits }]) => [column, agreement(ours.hits, hits)])
  const whole = columns.get('Whole ID pass')
  const comparison = whole ? pace(median(ours.times), median(whole.times), 'Whole ID pass') : ''
  const rest = { 'Ours is': comparison, 'First pick': rounded(ours.first), Adapter: adapter }
  return [
    { table: TIMES, cells: { Scene, ...Object.fromEntries(times), ...rest } },
    { table: AGREEMENT, cells: { Scene, 'Our hits': hitCount(ours.hits), ...Object.fromEntries(agreements) } },
  ]
}

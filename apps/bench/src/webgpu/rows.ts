import type { Row, Table } from '../Case.ts'
import { ratio, rounded, SUMMARY_KEY } from '../figures.ts'
import type { Results } from '../picking/measure.ts'
import { agreementCells, medianOf, timeCells } from '../picking/rows.ts'

export interface NodeResults {
  adapter: string
  results: Results
}

const TIMES: Table = {
  title: 'A pick on WebGPU',
  note: `${SUMMARY_KEY} From the call to its answer, on one WebGPURenderer. The scenes and the turns are as on WebGL. Compute shaders finish off the clock. "First pick" is one sample, with compiling.`,
}
const AGREEMENT: Table = {
  title: 'Agreement on what was hit, on WebGPU',
  note: 'Samples in which a peer names the same object, instance or particle as we do, or also misses. The Raycaster cannot see where a compute shader has put things, so there it agrees only on misses.',
}

export function webGpuRows(Scene: string, { adapter, results }: NodeResults): Row[] {
  const rest = {
    'Our speed over the Raycaster': ratio(medianOf(results, 'Raycaster'), medianOf(results, 'Ours')),
    'First pick': rounded(results.get('Ours')!.first),
    Adapter: adapter,
  }
  return [
    { table: TIMES, cells: { Scene, ...timeCells(results), ...rest } },
    { table: AGREEMENT, cells: { Scene, ...agreementCells(results) } },
  ]
}

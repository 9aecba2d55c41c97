import type { Row, Table } from '../Case.ts'
import { median, ratio, rounded, summary, SUMMARY_KEY } from '../figures.ts'
import type { Column, Results } from './measure.ts'
import { MISS } from './Method.ts'

const SPEED: Table = {
  title: 'A pick',
  note: 'Median milliseconds. Each scene is mounted from JSX. The methods take turns on each seeded pixel after a frame, each straight after a raycast, so caches are cold. The peers trust the matrices of that frame, which does all its work but the draw calls. The floor is clearing and reading one pixel.',
}
const TIMES: Table = {
  title: 'A pick, by every method',
  note: `${SUMMARY_KEY} A peer drops out once its time is spent. three-mesh-bvh refits on the clock where vertices move. Babylon draws its picking target alone, without the frame that it normally waits for.`,
}
const AGREEMENT: Table = {
  title: 'Agreement on what was hit',
  note: 'Samples in which a peer names the same object, instance or point as we do, or also misses. Rays and pixels differ at edges. A ray takes a square point for a disc, and does not see what a shader has moved.',
}
const FIRST_HIT: Table = {
  title: 'Time to the first hit',
  note: 'Milliseconds, one sample, after one drawn frame: our first pick, against building the tree and the first ray.',
}

export function timeCells(results: Results): Row['cells'] {
  return Object.fromEntries([...results].map(([column, { times }]) => [column, summary(times)]))
}

export function agreementCells(results: Results): Row['cells'] {
  const ours = results.get('Ours')!.hits
  const cells: Row['cells'] = { 'Our hits': `${ours.filter((key) => key !== MISS).length} of ${ours.length}` }
  for (const [column, { hits }] of results)
    if (column !== 'Ours' && column !== 'Floor')
      cells[column] = `${hits.filter((key, sample) => key === ours[sample]).length} of ${hits.length}`
  return cells
}

export function medianOf(results: Results, column: Column): number {
  return median(results.get(column)!.times)
}

function speedRow(Scene: string, results: Results, peers: boolean): Row {
  const [ours, ray] = [medianOf(results, 'Ours'), medianOf(results, 'Raycaster')]
  const [fastest] = [...results.keys()]
    .filter((column) => column !== 'Ours' && column !== 'Floor')
    .sort((a, b) => medianOf(results, a) - medianOf(results, b))
  const cells = {
    Scene,
    Ours: rounded(ours),
    Raycaster: rounded(ray),
    'Our speed over it': ratio(ray, ours),
    ...(peers && { 'Fastest peer': `${rounded(medianOf(results, fastest!))}, ${fastest}` }),
    Floor: rounded(medianOf(results, 'Floor')),
  }
  return { table: SPEED, cells, standing: { scene: Scene, time: ours, speed: ray / ours } }
}

export function pickingRows(Scene: string, results: Results, peers: boolean): Row[] {
  const { first } = results.get('Ours')!
  const bvh = results.get('three-mesh-bvh')
  const tree = bvh && { 'three-mesh-bvh': rounded(bvh.first), 'Ours / theirs': ratio(first, bvh.first) }
  return [
    speedRow(Scene, results, peers),
    { table: TIMES, cells: { Scene, ...timeCells(results) } },
    { table: AGREEMENT, cells: { Scene, ...agreementCells(results) } },
    { table: FIRST_HIT, cells: { Scene, Ours: rounded(first), ...tree } },
  ]
}

export function skippedRow(Scene: string, reason: string): Row {
  return { table: SPEED, cells: { Scene, Ours: `Skipped: ${reason}` } }
}

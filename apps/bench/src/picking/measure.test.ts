import { expect, test } from 'vitest'
import { measure } from './measure.ts'
import type { Column, Entrant } from './measure.ts'

const COLUMNS: Column[] = ['Ours', 'Raycaster', 'Floor', 'View offset']

async function logOf(rest: number) {
  const log: string[] = []
  const entrants = COLUMNS.map((column): Entrant => [
    column,
    () => ({
      pick(x, y) {
        log.push(column)
        return x * 1000 + y
      },
    }),
  ])
  const timer = setTimeout(() => log.push('timer'))
  const results = await measure({ entrants, frame: () => void log.push('frame'), rest }, { peers: true, quick: true })
  clearTimeout(timer)
  return { log, results }
}

test('the methods get the same pixels, after a frame, and each follows a raycast', async () => {
  const { log, results } = await logOf(1)
  const firstRound = log.join().split('frame,').at(-results.get('Ours')!.hits.length)
  expect(firstRound).toBe('Raycaster,Ours,Raycaster,Floor,Raycaster,View offset,')
  const pixels = results.get('Ours')!.hits.slice(0, 2)
  expect(new Set(pixels).size).toBe(2)
  for (const column of COLUMNS) expect(results.get(column)!.hits.slice(0, 2)).toEqual(pixels)
  expect(log).toContain('timer')
})

test('with no rest, no timer runs', async () => {
  expect((await logOf(0)).log).not.toContain('timer')
})

import type { Row } from './Case.ts'
import { rounded } from './figures.ts'

function worstOf(rows: readonly Row[]): string {
  const standings = rows.flatMap(({ standing }) => standing ?? [])
  if (standings.length < 2) return ''
  const describe = ({ scene, time, speed }: (typeof standings)[number]): string =>
    `${scene} (${rounded(time)} ms, ${rounded(speed)}x the Raycaster's speed)`
  const longest = standings.reduce((a, b) => (b.time > a.time ? b : a))
  const behind = standings.reduce((a, b) => (b.speed < a.speed ? b : a))
  const other = behind === longest ? '' : ` Against the Raycaster, it is ${describe(behind)}.`
  return `\nOur worst scene is ${describe(longest)}.${other}\n`
}

function tableOf(rows: readonly Row[]): string {
  const { title, note } = rows[0]!.table
  // The fullest row sets the order, since some scenes lack a peer.
  const fullestFirst = rows.map(({ cells }) => Object.keys(cells)).sort((a, b) => b.length - a.length)
  const headings = [...new Set(fullestFirst.flat())]
  const body = rows.map(({ cells }) => headings.map((heading) => cells[heading] ?? ''))
  const widths = headings.map((heading, at) => Math.max(3, heading.length, ...body.map((line) => line[at]!.length)))
  const lines = [headings, widths.map((width) => '-'.repeat(width)), ...body].map(
    (line) => `| ${line.map((cell, at) => cell.padEnd(widths[at]!)).join(' | ')} |`,
  )
  return `### ${title}\n\n${note}\n\n${lines.join('\n')}\n${worstOf(rows)}`
}

export function markdownOf(rows: readonly Row[]): string {
  const titles = [...new Set(rows.map(({ table }) => table.title))]
  return titles.map((title) => tableOf(rows.filter(({ table }) => table.title === title))).join('\n')
}

import { createRoot } from 'react-dom/client'
import { createPickingStore, PickingProvider, registerPickable } from 'react-three-pickable'
import type { Item } from 'react-three-pickable'
import { SceneTree } from 'react-three-pickable/ui'
import { BufferAttribute, Points } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, rounded, summary, SUMMARY_KEY } from '../figures.ts'
import { clocked, idle, nextTask } from '../timing.ts'

const TABLE: Table = {
  title: 'Searching items in a SceneTree',
  note: `${SUMMARY_KEY} "wall" is typed a letter every 30 ms, and every item matches. A block is the time between two turns of a message loop, so it includes React, layout and collections. The plain loop filters the same labels and groups once. Memory is what the results hold after a collection.`,
}

const QUERY = 'wall'

const getItem = (index: number): Item => ({
  label: `Wall ${index}`,
  group: [`Storey ${index % 50}`, `Room ${Math.floor(index / 50) % 20}`],
})

function plainFilter(count: number): number[] {
  const found: number[] = []
  for (let index = 0; index < count; index++) {
    const { label, group } = getItem(index)
    if (`${label} ${group!.join(' ')}`.toLowerCase().includes(QUERY)) found.push(index)
  }
  return found
}

/** Types the query, and waits for the results. */
async function search(panel: HTMLElement, count: number): Promise<{ block: number; wait: number }> {
  const letters = QUERY.split('')
  const output = panel.querySelector('output')!
  let [block, typed] = [0, -Infinity]
  while (letters.length > 0 || output.textContent !== `${count} results`) {
    const start = performance.now()
    if (letters.length > 0 && start > typed + 30) {
      typed = start
      document.execCommand('insertText', false, letters.shift())
    } else if (start > typed + 20_000) throw new Error('The search has not ended.')
    await nextTask()
    block = Math.max(block, performance.now() - start)
  }
  return { block, wait: performance.now() - typed }
}

/** With `vertices` over 1, the items are features of merged geometry. */
async function measure(count: number, vertices: number, rounds: number): Promise<Row> {
  const store = createPickingStore()
  const points = new Points()
  const features = Float32Array.from({ length: count * vertices }, (_, at) => Math.floor(at / vertices))
  points.geometry.setAttribute('position', new BufferAttribute(new Float32Array(features.length * 3), 3))
  points.geometry.setAttribute('feature', new BufferAttribute(features, 1))
  const indexBy = vertices > 1 ? { attribute: 'feature' } : undefined
  registerPickable(store, points, { id: 'tower', indexed: true, indexBy, getItem })
  const panel = document.body.appendChild(document.createElement('div'))
  const root = createRoot(panel)
  const [blocks, waits, loops, sizes]: [number[], number[], number[], number[]] = [[], [], [], []]
  try {
    for (let round = 0; round < rounds; round++) {
      root.render(
        <PickingProvider key={round} store={store}>
          <SceneTree showItems style={{ height: 600 }} />
        </PickingProvider>,
      )
      await idle(100)
      panel.querySelector('input')!.focus()
      const before = await window.heapBytes?.()
      const { block, wait } = await search(panel, count)
      sizes.push(((await window.heapBytes?.()) ?? NaN) - (before ?? NaN))
      blocks.push(block)
      waits.push(wait)
      loops.push((await clocked(() => plainFilter(count))).time)
    }
  } finally {
    root.unmount()
    panel.remove()
  }
  const cells = {
    Items: `${counted(count)} ${vertices > 1 ? `features of ${vertices} vertices` : 'points'}`,
    'Longest block': summary(blocks),
    'Last key to results': summary(waits),
    'A plain loop': summary(loops),
    MB: rounded(median(sizes) / 1e6),
  }
  return { table: TABLE, cells }
}

export function treeSearchCases(): Case[] {
  const run: Case['run'] = async ({ quick }) => {
    const rounds = quick ? 5 : 15
    return [await measure(25_000, 1, rounds), await measure(250_000, 1, rounds), await measure(250_000, 24, rounds)]
  }
  return [{ name: 'tree/search', run }]
}

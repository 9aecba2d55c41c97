import { createRoot } from 'react-dom/client'
import { Pickable, PickingProvider } from 'react-three-pickable'
import { SceneTree } from 'react-three-pickable/ui'
import type { ReactNode } from 'react'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, ratio, summary, SUMMARY_KEY } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { idle, profiled, timed, withinBudget } from '../timing.ts'

const TABLE: Table = {
  title: 'One more Pickable, with a SceneTree',
  note: `${SUMMARY_KEY} From the render of one more sibling until the tree's rows are laid out. The tree is 600 pixels high. The three take turns.`,
}

const FEW = 200
const MANY = 20_000

/** A scene of sibling Pickables, with a tree beside it or not. Gives the function that times one more mount. */
async function setUp({ show }: FiberStage, count: number, panel: HTMLElement): Promise<() => Promise<number>> {
  const items = Array.from({ length: count }, (_, at) => <Pickable key={at} id={`item${at}`} />)
  // The same element each time, so that React does not go through the others.
  const others = <Others>{items}</Others>
  const showWith = (extra: ReactNode): void =>
    show(
      <>
        {others}
        {extra}
      </>,
    )
  showWith(null)
  await idle(100)
  const listed = (): string | null | undefined => panel.querySelector('[role=treegrid]')?.ariaRowCount
  return async () => {
    const { time } = await timed(async () => {
      showWith(<Pickable id="extra" />)
      // The store tells the tree in a microtask, and React renders in another.
      for (let turn = 0; turn < 10; turn++) await Promise.resolve()
      return panel.offsetHeight
    })
    if (panel.hasChildNodes() && listed() !== String(count + 1)) throw new Error('The tree has not caught up.')
    showWith(null)
    await idle(30)
    return time
  }
}

function Others({ children }: { children: ReactNode }): ReactNode {
  return children
}

function withScene<Result>(
  count: number,
  withTree: boolean,
  work: (mountOne: () => Promise<number>) => Promise<Result>,
): Promise<Result> {
  return onFiberStage(async (stage) => {
    const panel = document.body.appendChild(document.createElement('div'))
    const root = createRoot(panel)
    root.render(
      <PickingProvider store={stage.store}>{withTree && <SceneTree style={{ height: 600 }} />}</PickingProvider>,
    )
    try {
      return await work(await setUp(stage, count, panel))
    } finally {
      root.unmount()
      panel.remove()
    }
  })
}

async function compare(...mounts: (() => Promise<number>)[]): Promise<Row[]> {
  const times = mounts.map((): number[] => [])
  for (const round of withinBudget(8, 45, 10_000)) {
    for (const [at, mountOne] of mounts.entries()) {
      const time = await (at === 0 ? profiled(mountOne) : mountOne())
      // The first rounds only warm the code.
      if (round >= 5) times[at]!.push(time)
    }
  }
  const [many, bare, few] = times as [number[], number[], number[]]
  const cells = {
    [`Among ${counted(MANY)}`]: summary(many),
    'The same with no tree': summary(bare),
    [`Among ${FEW}`]: summary(few),
    [`${counted(MANY)} / ${FEW}`]: ratio(median(many), median(few)),
  }
  return [{ table: TABLE, cells }]
}

export function treeCases(): Case[] {
  const run = (): Promise<Row[]> =>
    withScene(MANY, true, (many) =>
      withScene(MANY, false, (bare) => withScene(FEW, true, (few) => compare(many, bare, few))),
    )
  return [{ name: 'tree/one-more', run }]
}

import type { ReactNode } from 'react'
import { Outline, Pickable, PickingLayer } from 'react-three-pickable'
import { BoxGeometry, MeshNormalMaterial } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, ratio, summary, SUMMARY_KEY } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { idle, nextTask, profiled, timed, withinBudget } from '../timing.ts'

const TABLE: Table = {
  title: 'Mounting, selecting all and unmounting',
  note: `${SUMMARY_KEY} React's production build, beside a PickingLayer and an Outline, with no frame drawn. Each time includes the microtasks that follow.`,
}

type Times = Record<'mount' | 'select' | 'unmount', number[]>

async function timeSettled(work: () => void): Promise<number> {
  let end = 0
  const start = performance.now()
  await timed(work)
  // A few turns drain batched notifications; a whole task would let fiber's deferred disposal onto the clock.
  for (let turn = 0; turn < 10; turn++) end = await Promise.resolve(performance.now())
  await nextTask()
  return end - start
}

async function compareMounting({ store, show }: FiberStage, count: number, withMeshes: boolean): Promise<Row> {
  const ids = Array.from({ length: count }, (_, at) => `item${at}`)
  const mesh = withMeshes && <mesh geometry={new BoxGeometry()} material={new MeshNormalMaterial()} />
  const showItems = (items: ReactNode): void =>
    show(
      <>
        <PickingLayer />
        <Outline />
        {items && <group>{items}</group>}
      </>,
    )
  const cycle = async (item: (id: string) => ReactNode, times: Times): Promise<void> => {
    times.mount.push(await timeSettled(() => showItems(ids.map(item))))
    times.select.push(await timeSettled(() => store.getState().select(ids)))
    times.unmount.push(await timeSettled(() => showItems(null)))
    store.getState().clearSelection()
    await idle(50 + count / 100)
  }
  const noTimes = (): Times => ({ mount: [], select: [], unmount: [] })
  const [ours, plain] = [noTimes(), noTimes()]
  showItems(null)
  for (const round of withinBudget(4, 16, 3000)) {
    // The first round only warms the code.
    await cycle(
      (id) => (
        <group key={id} name={id}>
          {mesh}
        </group>
      ),
      round ? plain : noTimes(),
    )
    await profiled(() =>
      cycle(
        (id) => (
          <Pickable key={id} id={id}>
            {mesh}
          </Pickable>
        ),
        round ? ours : noTimes(),
      ),
    )
  }
  const cells = {
    Items: `${counted(count)}, ${withMeshes ? 'a mesh in each' : 'empty'}`,
    'Mount Pickables': summary(ours.mount),
    'Mount groups': summary(plain.mount),
    'Pickables / groups': ratio(median(ours.mount), median(plain.mount)),
    'Select all': summary(ours.select),
    'Unmount Pickables': summary(ours.unmount),
    'Unmount groups': summary(plain.unmount),
  }
  return { table: TABLE, cells }
}

export function mountingCases(): Case[] {
  return [true, false].flatMap((withMeshes) =>
    [3000, 30_000].map((count) => ({
      name: `mount/${withMeshes ? 'meshes' : 'empty'}-${count}`,
      run: () => onFiberStage(async (stage) => [await compareMounting(stage, count, withMeshes)]),
    })),
  )
}

import type { ReactNode } from 'react'
import { KeyboardPicking, PickingLayer } from 'react-three-pickable'
import type { Picker } from 'react-three-pickable'
import type { Case, Row, Table } from '../Case.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { median, ratio, summary, SUMMARY_KEY } from '../figures.ts'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { PickerOf } from '../PickerOf.tsx'
import { instances } from '../scenes/large.tsx'
import { onPickable, spheres } from '../scenes/meshes.tsx'
import { clocked, idle, profiled, timed, withinBudget } from '../timing.ts'

const COUNT = 30_000

const TABLE: Table = {
  title: 'A step by keyboard',
  note: `${SUMMARY_KEY} A step lasts from an arrow key's event until the hover has moved. The marquee is pickRect over the whole view. They take turns.`,
}

async function measure(stage: FiberStage, scene: string, content: ReactNode): Promise<Row[]> {
  const { store, renderer } = stage
  const page = document.body.appendChild(document.createElement('div'))
  page.append(renderer.domElement)
  const picker: { current: Picker | null } = { current: null }
  const hoverMovedBy = (act: () => void): Promise<void> =>
    new Promise((resolve) => {
      const stop = store.subscribe(() => resolve(stop()))
      act()
    })
  const [steps, marquees]: [number[], number[]] = [[], []]
  try {
    stage.show(
      <>
        <PickingLayer />
        <KeyboardPicking />
        <PickerOf ref={picker} />
        {content}
      </>,
    )
    stage.frame()
    await idle(500)
    const view = page.querySelector<HTMLElement>('[role=listbox]')!
    const press = (key: string): void => void view.dispatchEvent(new KeyboardEvent('keydown', { key }))
    await hoverMovedBy(() => view.focus())
    await profiled(async () => {
      for (const sample of withinBudget(6, 40, 10_000)) {
        steps.push((await timed(() => hoverMovedBy(() => press(sample % 2 ? 'ArrowLeft' : 'ArrowRight')))).time)
        marquees.push(
          (await clocked(() => picker.current!.pickRect({ x: 0, y: 0, width: WIDTH, height: HEIGHT }))).time,
        )
      }
    }, true)
    const cells = {
      Scene: scene,
      'In view': view.firstElementChild!.getAttribute('aria-setsize')!,
      Step: summary(steps),
      Marquee: summary(marquees),
      'Step over marquee': ratio(median(steps), median(marquees)),
    }
    return [{ table: TABLE, cells }]
  } finally {
    page.remove()
  }
}

export function keyboardCases(): Case[] {
  return [
    {
      name: 'keyboard/meshes',
      run: () => onFiberStage((stage) => measure(stage, '30,000 meshes', spheres(COUNT, onPickable).content)),
    },
    {
      name: 'keyboard/instances',
      run: () => onFiberStage((stage) => measure(stage, '30,000 instances', instances(COUNT).content)),
    },
  ]
}

import type { ReactNode } from 'react'
import { Appearance, Pickable } from 'react-three-pickable'
import { BoxGeometry, MeshLambertMaterial } from 'three'
import type { Material } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, ratio, summary, SUMMARY_KEY } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { coveringRadius, scatter } from '../picking/scatter.ts'
import { clocked, nextTask, withinBudget } from '../timing.ts'

const TABLE: Table = {
  title: 'A frame with an Appearance',
  note: `${SUMMARY_KEY} Each frame is timed until the GPU has finished it. "By hand" shows the same by giving the meshes another material.`,
}

const COUNT = 3000

interface Exhibit {
  label: string
  appearance: ReactNode
  /** What an app would give a mesh in its place. */
  materialAt(index: number): Material | undefined
}

async function compare(stage: FiberStage, { label, appearance, materialAt }: Exhibit): Promise<Row[]> {
  const geometry = new BoxGeometry(...Array<number>(3).fill(coveringRadius(COUNT) / 2))
  const material = new MeshLambertMaterial()
  const places = [...scatter(COUNT)]
  const sceneFor = (isOurs: boolean): ReactNode => (
    <>
      <ambientLight />
      {places.map((place, at) => (
        <Pickable key={at} id={String(at)} position={place}>
          <mesh geometry={geometry} material={(!isOurs && materialAt(at)) || material} />
        </Pickable>
      ))}
      {isOurs && appearance}
    </>
  )
  stage.store.getState().select('0')
  const [ours, byHand]: [number[], number[]] = [[], []]
  for (const _turn of withinBudget(2, 10, 15_000)) {
    for (const times of [ours, byHand]) {
      stage.show(sceneFor(times === ours))
      await nextTask()
      stage.frame()
      for (let count = 0; count < 3; count++) times.push((await clocked(stage.frame)).time)
    }
  }
  const cells = { Shown: label, Ours: summary(ours), 'By hand': summary(byHand) }
  return [{ table: TABLE, cells: { ...cells, 'Ours / by hand': ratio(median(ours), median(byHand)) } }]
}

function tint(): Exhibit {
  const gold = new MeshLambertMaterial({ color: 'gold' })
  return {
    label: `One of ${counted(COUNT)} meshes tinted`,
    appearance: <Appearance color="gold" />,
    materialAt: (index) => (index === 0 ? gold : undefined),
  }
}

function xRay(): Exhibit {
  const ghost = new MeshLambertMaterial({ transparent: true, opacity: 0.2, depthWrite: false })
  return {
    label: `All but one of ${counted(COUNT)} as ghosts`,
    appearance: <Appearance of="all" except="selection" opacity={0.2} />,
    materialAt: (index) => (index === 0 ? undefined : ghost),
  }
}

export function appearanceCases(): Case[] {
  return Object.entries({ tint, 'x-ray': xRay }).map(([name, build]) => ({
    name: `appearance/${name}`,
    run: () => onFiberStage((stage) => compare(stage, build())),
  }))
}

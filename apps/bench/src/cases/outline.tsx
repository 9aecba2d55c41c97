import type { ReactNode } from 'react'
import { Outline, Pickable } from 'react-three-pickable'
import type { PickSelection } from 'react-three-pickable'
import { Mesh, MeshNormalMaterial, SphereGeometry } from 'three'
import type { Object3D } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, ratio, rounded, summary, SUMMARY_KEY } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { instancedBoxes } from '../picking/instances.ts'
import { coveringRadius, scatter } from '../picking/scatter.ts'
import { nextTask, profiled, timed, withinBudget } from '../timing.ts'
import { postprocessingOutline, threeOutline } from './outlinePeers.ts'

const TABLE: Table = {
  title: 'A frame with an outline',
  note: `${SUMMARY_KEY} Each frame is timed until the GPU has finished it, without multisampling. The peers have their default settings and include the composer that they need. "Added" is the median less that of the plain frame.`,
}

interface Exhibit {
  label: string
  objects: Object3D[]
  selection: PickSelection
  /** Its frames can take seconds, so it gets fewer of them, and leaves out OutlinePass, the slowest. */
  heavy?: boolean
}

function spheres(selected: number): Exhibit {
  const [geometry, material] = [new SphereGeometry(coveringRadius(1000), 16, 12), new MeshNormalMaterial()]
  // Nearest the centre first, so that a small selection is on the screen.
  const places = [...scatter(1000)].sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
  const objects = places.map((place) => new Mesh(geometry, material).translateOnAxis(place, 1))
  const selection = Array.from({ length: selected }, (_, at) => ({ id: String(at) }))
  return { label: `${counted(selected)} of 1,000 meshes`, objects, selection }
}

function instances(count: number): Exhibit {
  const selection = [{ id: '0', indices: Array.from({ length: count }, (_, at) => at) }]
  return { label: `${counted(count)} instances`, objects: [instancedBoxes(count).root], selection, heavy: true }
}

async function compareOutlines(stage: FiberStage, exhibit: Exhibit, peers: boolean): Promise<Row[]> {
  const { label, objects, selection, heavy } = exhibit
  const content: ReactNode = objects.map((object, at) => (
    <Pickable key={at} id={String(at)} indexed={objects.length === 1}>
      <primitive object={object} />
    </Pickable>
  ))
  stage.store.getState().select(selection)
  const selected = selection.map(({ id }) => objects[Number(id)]!)
  const frames = new Map([
    ['Plain', stage.frame],
    ['Ours', stage.frame],
  ])
  if (peers) frames.set('postprocessing', postprocessingOutline(stage, selected))
  if (peers && !heavy) frames.set('OutlinePass', threeOutline(stage, selected))

  const times = new Map([...frames.keys()].map((name) => [name, [] as number[]]))
  // Taking turns spreads the machine's slow spells over all the methods.
  for (const _turn of withinBudget(heavy ? 1 : 2, 20, 10_000)) {
    for (const [name, frame] of frames) {
      stage.show(
        <>
          {content}
          {name === 'Ours' && <Outline />}
        </>,
      )
      await nextTask()
      frame()
      const collect = async (): Promise<void> => {
        for (let count = 0; count < (heavy ? 2 : 3); count++) times.get(name)!.push((await timed(frame)).time)
      }
      await (name === 'Ours' ? profiled(collect) : collect())
    }
  }

  const [ours, ...theirs] = [...times.values()].slice(1).map((each) => median(each) - median(times.get('Plain')!))
  const cells: Row['cells'] = { Selected: label }
  for (const [name, each] of times) cells[name] = summary(each)
  cells['Added by ours'] = rounded(ours!)
  if (peers) cells['Added by the cheaper peer'] = rounded(Math.min(...theirs))
  if (peers) cells['Ours / theirs'] = ratio(Math.max(0, ours!), Math.min(...theirs))
  return [{ table: TABLE, cells }]
}

export function outlineCases(): Case[] {
  const caseOf = (name: string, build: () => Exhibit): Case => ({
    name: `outline/${name}`,
    run: ({ peers }) => onFiberStage((stage) => compareOutlines(stage, build(), peers)),
  })
  return [
    caseOf('none', () => spheres(0)),
    caseOf('one', () => spheres(1)),
    caseOf('many', () => spheres(500)),
    caseOf('instances', () => instances(100_000)),
  ]
}

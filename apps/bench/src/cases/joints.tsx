import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import type { ReactNode } from 'react'
import { Joint, solveIk } from 'react-three-pickable'
import type { Pose } from 'react-three-pickable'
import { Group, Vector3 } from 'three'
import type { Object3D } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { median, ratio, summary, SUMMARY_KEY } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { profiled, timed } from '../timing.ts'

const CHAINS = 100
const LINKS = 10
const FRAMES = 400
const WARM_UP_FRAMES = 100

const POSING: Table = {
  title: 'Posing 1,000 joints',
  note: `${SUMMARY_KEY} 100 chains of 10 hinges get new angles for each frame, from a pose that is made off the clock. "Directly" sets rotation.z on plain groups, from the same kind of pose by id or from an array in their order; three then composes their matrices in its update.`,
}
const IK: Table = {
  title: 'Inverse kinematics',
  note: `${SUMMARY_KEY} Seeded reachable positions for an arm of six limited hinges, each solved from the rest pose.`,
}

function chainOf(ids: readonly string[], axes: readonly ('y' | 'z')[], tip?: ReactNode): ReactNode {
  return ids.reduceRight<ReactNode>(
    (inner, id, at) => (
      <Joint key={id} id={id} axis={axes[at % axes.length]} limits={[-2.5, 2.5]} position={[0, 0.3, 0]}>
        {inner}
      </Joint>
    ),
    tip,
  )
}

function plainChains(root: Object3D): Group[] {
  const groups = Array.from({ length: CHAINS * LINKS }, () => new Group().translateY(0.3))
  groups.forEach((group, at) => (at % LINKS === 0 ? root : groups[at - 1]!).add(group))
  return groups
}

async function comparePosing({ scene, store, show }: FiberStage): Promise<Row[]> {
  const ids = Array.from({ length: CHAINS * LINKS }, (_, at) => `joint${at}`)
  show(Array.from({ length: CHAINS }, (_, at) => chainOf(ids.slice(at * LINKS, (at + 1) * LINKS), ['z'])))
  const plainRoot = new Group()
  const groups = plainChains(plainRoot)
  const groupsById = new Map(ids.map((id, at) => [id, groups[at]!]))
  const random = seededRandom(5)

  const compare = async (Work: string, withMatrices: boolean): Promise<Row> => {
    const [ours, direct, byId]: [number[], number[], number[]] = [[], [], []]
    for (let frame = -WARM_UP_FRAMES; frame < FRAMES; frame++) {
      const angles = ids.map(() => random() * 2 - 1)
      const pose: Pose = Object.fromEntries(ids.map((id, at) => [id, angles[at]!]))
      const posed = await timed(() => {
        store.getState().setPose(pose)
        if (withMatrices) scene.updateMatrixWorld()
      })
      const written = await timed(() => {
        for (let at = 0; at < groups.length; at++) groups[at]!.rotation.z = angles[at]!
        if (withMatrices) plainRoot.updateMatrixWorld()
      })
      const copy: Pose = Object.fromEntries(ids.map((id, at) => [id, -angles[at]!]))
      const lookedUp = await timed(() => {
        for (const id in copy) groupsById.get(id)!.rotation.z = copy[id]!
        if (withMatrices) plainRoot.updateMatrixWorld()
      })
      if (frame < 0) continue
      byId.push(lookedUp.time)
      ours.push(posed.time)
      direct.push(written.time)
    }
    const cells = {
      setPose: summary(ours),
      'Directly, by id': summary(byId),
      'Ours / by id': ratio(median(ours), median(byId)),
      'Directly, from an array': summary(direct),
      'Ours / array': ratio(median(ours), median(direct)),
    }
    return { table: POSING, cells: { Work, ...cells } }
  }
  return profiled(async () => [
    await compare('Write and update world matrices', true),
    await compare('Write only', false),
  ])
}

async function timeIk({ store, show }: FiberStage): Promise<Row[]> {
  const ids = ['base', 'shoulder', 'elbow', 'roll', 'pitch', 'twist']
  const tip = new Group().translateY(0.2).translateX(0.1)
  show(chainOf(ids, ['y', 'z', 'z'], <primitive object={tip} />))
  const random = seededRandom(6)
  const setAngles = (angle: () => number): void =>
    store.getState().setPose(Object.fromEntries(ids.map((id) => [id, angle()])))
  const times: number[] = []
  let solved = 0
  for (let sample = 0; sample < 1000; sample++) {
    setAngles(() => random() * 5 - 2.5)
    const target = tip.getWorldPosition(new Vector3())
    setAngles(() => 0)
    const { time, result } = await timed(() => solveIk(store, { end: tip, target, tolerance: 0.001 }))
    times.push(time)
    solved += Number(result.reached)
  }
  return [{ table: IK, cells: { solveIk: summary(times), 'Within 0.001 units': `${solved} of ${times.length}` } }]
}

export function jointCases(): Case[] {
  return [
    { name: 'joints/pose', run: () => onFiberStage(comparePosing) },
    { name: 'joints/ik', run: () => onFiberStage((stage) => profiled(() => timeIk(stage))) },
  ]
}

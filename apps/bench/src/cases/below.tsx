import type { ReactNode } from 'react'
import { Pickable, PickingLayer } from 'react-three-pickable'
import type { LassoPoints, Picker, PickOptions } from 'react-three-pickable'
import { MathUtils, PlaneGeometry, Vector3 } from 'three'
import type { Points } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, ratio, rounded } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { PickerOf } from '../PickerOf.tsx'
import { knotArguments } from '../picking/denseMesh.ts'
import { restFor } from '../picking/PickScene.ts'
import { triangles } from '../scenes/large.tsx'
import { stillPoints } from '../scenes/points.tsx'
import { clocked, idle, profiled, timed, withinBudget } from '../timing.ts'

const POINTS = 200_000
const RADIUS = 8

const DETAILS: Table = {
  title: 'Surfaces and snaps',
  note: `Median milliseconds of pickSync on pixels that hit, and its ratio to a plain pick of the same radius. The methods take turns.`,
}

const BRUSH: Table = {
  title: 'Brushing',
  note:
    `Median milliseconds for ${counted(POINTS)} points with includeHidden. The loop projects each point with three's Vector3, ` +
    'tests it against the same region and lists its index. The methods take turns.',
}

async function pickerIn({ show, frame }: FiberStage, content: ReactNode, rest: number): Promise<Picker> {
  const picker: { current: Picker | null } = { current: null }
  show(
    <>
      <PickingLayer />
      <PickerOf ref={picker} />
      {content}
    </>,
  )
  frame()
  picker.current!.pickSync(WIDTH / 2, HEIGHT / 2)
  await idle(rest)
  return picker.current!
}

const ASKED: Record<string, [asked: PickOptions, plain: string]> = {
  Plain: [{}, 'Plain'],
  surface: [{ surface: true }, 'Plain'],
  [`Plain, radius ${RADIUS}`]: [{ radius: RADIUS }, 'Plain'],
  'Snap to all': [{ radius: RADIUS, snap: ['vertex', 'midpoint', 'edge'] }, `Plain, radius ${RADIUS}`],
  'Snap to edges': [{ radius: RADIUS, snap: ['edge'] }, `Plain, radius ${RADIUS}`],
}

async function timeDetails(stage: FiberStage, scene: string, content: ReactNode, rest: number): Promise<Row[]> {
  const picker = await pickerIn(stage, content, rest)
  const times = new Map(Object.keys(ASKED).map((name) => [name, [] as number[]]))
  const names = [...times.keys()]
  MathUtils.seededRandom(3)
  await profiled(async () => {
    for (const sample of withinBudget(20, 300, 8000)) {
      const [x, y] = [WIDTH, HEIGHT].map((size) => size / 2 + (MathUtils.seededRandom() - 0.5) * 600) as [
        number,
        number,
      ]
      if (!picker.pickSync(x, y)) continue
      for (const name of [...names.slice(sample % names.length), ...names.slice(0, sample % names.length)])
        times.get(name)!.push((await timed(() => picker.pickSync(x, y, ASKED[name]![0]))).time)
    }
  })
  const cells = Object.entries(ASKED).map(([name, [, plain]]) => {
    const time = median(times.get(name)!)
    return [name, name === 'Plain' ? rounded(time) : `${rounded(time)} (${ratio(time, median(times.get(plain)!))})`]
  })
  return [{ table: DETAILS, cells: { Scene: scene, ...Object.fromEntries(cells) } }]
}

function rippled(count: number): ReactNode {
  const ripple = 'transformed += normal * 0.05 * sin(9.0 * position.x);'
  return (
    <Pickable id="knot">
      <mesh>
        <torusKnotGeometry args={knotArguments(count)} />
        <meshStandardMaterial
          onBeforeCompile={(shader) =>
            (shader.vertexShader = shader.vertexShader.replace('#include <begin_vertex>', `$&\n${ripple}`))
          }
        />
      </mesh>
    </Pickable>
  )
}

/** A sheet whose folds each run through 700 segments, so that most snaps have a long edge to follow. */
function folded(): ReactNode {
  const geometry = new PlaneGeometry(6, 6, 720, 700)
  const position = geometry.attributes.position!
  for (let at = 0; at < position.count; at++) position.setZ(at, Math.abs(((at % 721) % 24) - 12) / 200)
  return (
    <Pickable id="sheet">
      <mesh geometry={geometry.rotateZ(0.3)}>
        <meshStandardMaterial flatShading />
      </mesh>
    </Pickable>
  )
}

function isInside(lasso: LassoPoints, x: number, y: number): boolean {
  let inside = false
  for (let at = 0, last = lasso.length - 1; at < lasso.length; last = at++) {
    const from = lasso[at]!
    const to = lasso[last]!
    if (from[1] > y !== to[1] > y && x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]))
      inside = !inside
  }
  return inside
}

async function timeBrushing(stage: FiberStage): Promise<Row[]> {
  const picker = await pickerIn(stage, stillPoints(POINTS).content, restFor(POINTS))
  const cloud = stage.scene.getObjectByProperty('isPoints', true) as Points
  const position = cloud.geometry.attributes.position!
  const loop = (holds: (x: number, y: number) => boolean): number => {
    const [point, indices] = [new Vector3(), [] as number[]]
    for (let at = 0; at < position.count; at++) {
      point.fromBufferAttribute(position, at).applyMatrix4(cloud.matrixWorld).project(stage.camera)
      if (Math.abs(point.z) <= 1 && holds(((point.x + 1) / 2) * WIDTH, ((1 - point.y) / 2) * HEIGHT)) indices.push(at)
    }
    return indices.length
  }
  const rect = { x: 300, y: 150, width: 600, height: 400 }
  const lasso = Array.from({ length: 24 }, (_, at): [number, number] => [
    600 + 300 * Math.cos((at * Math.PI) / 12),
    350 + 200 * Math.sin((at * Math.PI) / 12),
  ])
  const regions = [
    {
      name: 'Rectangle',
      pick: () => picker.pickRect(rect, { includeHidden: true }),
      holds: (x: number, y: number) =>
        x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height,
    },
    {
      name: 'Lasso of 24 points',
      pick: () => picker.pickLasso(lasso, { includeHidden: true }),
      holds: (x: number, y: number) => isInside(lasso, x, y),
    },
  ]
  const rows: Row[] = []
  for (const { name, pick, holds } of regions) {
    const [ours, loops]: [number[], number[]] = [[], []]
    let found = ''
    await profiled(async () => {
      for (const _ of withinBudget(20, 100, 4000)) {
        const [own, plain] = [await timed(pick), await clocked(() => loop(holds))]
        ours.push(own.time)
        loops.push(plain.time)
        found = `${counted(own.result[0]!.indices!.length)} / ${counted(plain.result)}`
      }
    })
    const cells = {
      Region: name,
      'Points that touch it / centres in it': found,
      Ours: rounded(median(ours)),
      Loop: rounded(median(loops)),
    }
    rows.push({ table: BRUSH, cells: { ...cells, 'Ours over the loop': ratio(median(ours), median(loops)) } })
  }
  return rows
}

export function belowCases(): Case[] {
  return [
    {
      name: 'below/triangles',
      run: () =>
        onFiberStage((stage) => timeDetails(stage, '1M triangles', triangles(1_000_000).content, restFor(1_000_000))),
    },
    {
      name: 'below/folds',
      run: () =>
        onFiberStage((stage) => timeDetails(stage, '1M triangles in long folds', folded(), restFor(1_000_000))),
    },
    {
      name: 'below/shader',
      run: () =>
        onFiberStage((stage) => timeDetails(stage, '100,000 triangles that a shader moves', rippled(100_000), 500)),
    },
    { name: 'below/brush', run: () => onFiberStage(timeBrushing) },
  ]
}

import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { useFrame } from '@react-three/fiber'
import { Pickable, PickingLayer, XRPicking } from 'react-three-pickable'
import { Raycaster, Vector3 } from 'three'
import type { Scene } from 'three'
import type { Case, Row, RunOptions, Table } from '../Case.ts'
import { median, ratio, rounded } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { waitForGpu } from '../gpu.ts'
import type { PickScene } from '../picking/PickScene.ts'
import { enterSession, HANDS } from '../pointer/session.ts'
import { TASK_CLOCK_KEY, TaskClock } from '../pointer/TaskClock.ts'
import { wrapMethods } from '../pointer/wrapMethods.ts'
import { triangles } from '../scenes/large.tsx'
import { onPickable, spheres } from '../scenes/meshes.tsx'
import { clocked, idle, profiled, timed, withinBudget } from '../timing.ts'

const TABLE: Table = {
  title: 'A frame of a headset with two controllers, over one with none',
  note:
    'Median milliseconds, in a session of the iwer emulator with two eyes. Both controllers point at something new in each ' +
    'frame. A whole frame lasts until the GPU has drawn it and both hovers have been heard. For the main thread, a frame ' +
    `does all its work but the draw calls themselves. Picks do draw. The Raycaster casts the same two rays. ${TASK_CLOCK_KEY}`,
}

/** Runs after the picks of a frame, and before its render. */
function BeforeRender({ call }: { call: () => void }): null {
  useFrame(call)
  return null
}

/** The next seeded direction in which a hand there points at something, and the Raycaster's time for it. */
function aimFrom(from: Vector3, scene: Scene, random: () => number): { direction: Vector3; time: number } {
  for (;;) {
    const direction = new Vector3(random() * 16 - 8, random() * 16 - 8, 0).sub(from).normalize()
    const start = performance.now()
    const { length } = new Raycaster(from, direction).intersectObject(scene)
    if (length > 0) return { direction, time: performance.now() - start }
  }
}

async function timeFrames(
  stage: FiberStage,
  { content, rest }: PickScene,
  { quick }: RunOptions,
): Promise<Row['cells']> {
  const { renderer, scene } = stage
  const [clock, random] = [new TaskClock(), seededRandom(1)]
  let [mutes, isMuted, unheard] = [true, false, 0]
  const unmute = wrapMethods(
    renderer.getContext(),
    ['drawArrays', 'drawElements'],
    (draw) =>
      function (...args) {
        if (!isMuted) draw.apply(this, args)
      },
  )
  const shown = (
    <Pickable id="all" selectable={false} onHoverMove={() => --unheard === 0 && clock.answer()}>
      <PickingLayer hover />
      <BeforeRender call={() => (isMuted = mutes)} />
      <ambientLight />
      <directionalLight position={[1, 2, 3]} />
      {content}
    </Pickable>
  )
  const show = (hasControllers: boolean): void =>
    stage.show(
      <>
        {shown}
        {hasControllers && <XRPicking />}
      </>,
    )
  show(false)
  const session = await enterSession(stage)
  const draw = (): void => {
    session.frame()
    isMuted = false
  }
  const casts: number[] = []
  const sample = async (hasControllers: boolean): Promise<number> => {
    show(hasControllers)
    const aims = await clocked(() => HANDS.map((from) => aimFrom(from, scene, random)))
    casts.push(aims.result.reduce((sum, { time }) => sum + time, 0))
    session.point(aims.result.map(({ direction }) => direction))
    unheard = HANDS.length
    const start = performance.now()
    const busy = hasControllers
      ? (await clock.untilAnswer(() => timed(draw))).busy
      : await clock.alone(() => clocked(draw))
    await clocked(() => waitForGpu(renderer))
    return mutes ? busy : performance.now() - start
  }
  const medians = async (milliseconds: number): Promise<number[]> => {
    const rounds: number[][] = []
    for (const _ of withinBudget(quick ? 3 : 10, 200, milliseconds * (quick ? 1 : 4)))
      rounds.push([await sample(false), await sample(true)])
    return [0, 1].map((at) => median(rounds.map((round) => round[at]!)))
  }
  try {
    for (let count = 0; count < 5; count++) await idle(100).then(draw)
    await medians(0)
    await idle(rest ?? 600)
    const [idleThread, busyThread] = await profiled(() => medians(4000), true)
    mutes = false
    await sample(false)
    const [none, two] = await medians(6000)
    return {
      'Whole frame, none': rounded(none!),
      'Two over none': ratio(two!, none!),
      'Main thread, none': rounded(idleThread!),
      'Main thread, two': rounded(busyThread!),
      'Two Raycaster calls': rounded(median(casts)),
    }
  } finally {
    await session.end()
    unmute()
    clock.dispose()
  }
}

export function headsetCases(): Case[] {
  const scenes: [name: string, title: string, make: () => PickScene][] = [
    ['triangles', '1M triangles', () => triangles(1_000_000)],
    ['meshes', '10,000 meshes', () => spheres(10_000, onPickable)],
  ]
  return scenes.map(([name, title, make]) => ({
    name: `headset/${name}`,
    run: async (options) => [
      { table: TABLE, cells: { Scene: title, ...(await onFiberStage((stage) => timeFrames(stage, make(), options))) } },
    ],
  }))
}

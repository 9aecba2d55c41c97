import { Pickable, PickingLayer } from 'react-three-pickable'
import type { Hit, Picker } from 'react-three-pickable'
import { MathUtils, Raycaster, Vector2 } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, rounded } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { canvasApart, mouseEvent, placed } from '../mouse.ts'
import { PickerOf } from '../PickerOf.tsx'
import { knotArguments } from '../picking/denseMesh.ts'
import { geometryTrees } from '../picking/trees.ts'
import { clocked, idle, profiled, timed } from '../timing.ts'

const MOVES = 20
const ROUNDS = 1000
const POINTS = 50_000
const STEPS = 20

const HOVER: Table = {
  title: 'Hover over a frame that has not been drawn again',
  note:
    `Microseconds for each move, the median of ${ROUNDS} rounds of ${MOVES} moves, 2 px apart, over 1M triangles. Each is a ` +
    'pointermove event, timed from its dispatch to its answer. The tree is built and warm. The methods take turns.',
}

const CYCLE: Table = {
  title: 'Alt-click',
  note: `${STEPS} clicks at one place on ${counted(POINTS)} points. Milliseconds from the release to the selection.`,
}

/** Puts the canvas at the page's corner, where events can find it, and counts its reads. */
function onPage({ renderer }: FiberStage): { reads: number } {
  const counts = { reads: 0 }
  const gl = renderer.getContext()
  const read = gl.readPixels.bind(gl) as (...args: unknown[]) => void
  gl.readPixels = (...args: unknown[]) => {
    counts.reads++
    read(...args)
  }
  document.body.append(placed(renderer.domElement))
  return counts
}

async function timeHover(stage: FiberStage): Promise<Row[]> {
  const { renderer, scene, camera, show, frame } = stage
  const counts = onPage(stage)
  let heard: ((hit: Hit | null) => void) | undefined
  show(
    <>
      <PickingLayer hover onHover={(hit) => heard?.(hit)} />
      <Pickable id="knot">
        <mesh>
          <torusKnotGeometry args={knotArguments(1_000_000)} />
          <meshNormalMaterial />
        </mesh>
      </Pickable>
    </>,
  )
  frame()

  const [cast, raycaster, pointer] = [geometryTrees(scene), new Raycaster(), new Vector2()]
  Object.assign(raycaster, { firstHitOnly: true })
  const ray = (x: number, y: number): unknown => {
    raycaster.setFromCamera(pointer.set((2 * x) / WIDTH - 1, 1 - (2 * y) / HEIGHT), camera)
    return cast(raycaster)[0]
  }
  const pathFrom = (left: number): number[] => Array.from({ length: MOVES }, (_, move) => left + 2 * move)
  const y = HEIGHT / 2
  let path = pathFrom(WIDTH / 2)
  while (!path.every((x) => ray(x, y)) && path[0]! < WIDTH) path = pathFrom(path[0]! + 10)

  counts.reads = 0
  for (const x of path) {
    const answer = new Promise((resolve) => (heard = resolve))
    renderer.domElement.dispatchEvent(mouseEvent('pointermove', x, y))
    await answer
  }
  const firstReads = counts.reads

  const peer: HTMLElement = canvasApart({
    pointermove({ clientX, clientY }) {
      const { left, top } = peer.getBoundingClientRect()
      return ray(clientX - left, clientY - top)
    },
  })
  const empty = canvasApart({ pointermove() {} })
  let answers = 0
  heard = () => answers++
  const methods: Record<string, (event: PointerEvent) => unknown> = {
    Ours: (event) => renderer.domElement.dispatchEvent(event),
    'three-mesh-bvh': (event) => peer.dispatchEvent(event),
    'Its ray alone': ({ clientX, clientY }) => ray(clientX, clientY),
    'An empty listener': (event) => empty.dispatchEvent(event),
  }
  const times = Object.entries(methods).map(([name, answer]) => ({ name, answer, samples: [] as number[] }))
  await profiled(async () => {
    for (let round = 0; round < ROUNDS; round++) {
      for (const { name, answer, samples } of times) {
        const events = path.map((x) => mouseEvent('pointermove', x, y))
        samples.push(((await (name === 'Ours' ? timed : clocked)(() => events.forEach(answer))).time * 1000) / MOVES)
      }
    }
  })
  if (answers !== ROUNDS * MOVES) throw new Error(`Only ${answers} moves were answered at once.`)
  const cells = Object.fromEntries(times.map(({ name, samples }) => [name, rounded(median(samples))]))
  return [
    { table: HOVER, cells: { Scene: '1M triangles', [`Reads for the first ${MOVES}`]: counted(firstReads), ...cells } },
  ]
}

async function timeCycling(stage: FiberStage): Promise<Row[]> {
  const counts = onPage(stage)
  const picker: { current: Picker | null } = { current: null }
  MathUtils.seededRandom(1)
  const positions = Float32Array.from({ length: POINTS * 3 }, () => (MathUtils.seededRandom() - 0.5) * 2.5)
  let picked: (() => void) | undefined
  stage.show(
    <>
      <PickingLayer onPick={() => picked?.()} />
      <PickerOf ref={picker} />
      <Pickable id="cloud" indexed>
        <points>
          <bufferGeometry>
            <bufferAttribute attach="attributes-position" args={[positions, 3]} />
          </bufferGeometry>
          <pointsMaterial size={4} sizeAttenuation={false} />
        </points>
      </Pickable>
    </>,
  )
  stage.frame()
  await idle(1000)
  const [x, y] = [WIDTH / 2 + 10, HEIGHT / 2 + 10]
  counts.reads = 0
  const all = await clocked(() => picker.current!.pickAll(x, y, { radius: 3 }))
  const listing = `${rounded(all.time)} (${counted(counts.reads)} reads)`

  const clicks: { time: number; reads: number; right: boolean }[] = []
  for (const { index } of all.result.slice(0, STEPS)) {
    counts.reads = 0
    const { time } = await clocked(() => {
      for (const type of ['pointerdown', 'pointerup'])
        stage.renderer.domElement.dispatchEvent(mouseEvent(type, x, y, true))
      return new Promise<void>((resolve) => (picked = resolve))
    })
    clicks.push({ time, reads: counts.reads, right: stage.store.getState().selection[0]?.activeIndex === index })
  }
  const reads = clicks.map((click) => click.reads)
  const cells = {
    'Points under the pointer': counted(all.result.length),
    'A click, median': rounded(median(clicks.map(({ time }) => time))),
    'Reads, median / most': `${median(reads)} / ${Math.max(...reads)}`,
    'In the order of pickAll': `${clicks.filter(({ right }) => right).length} of ${clicks.length}`,
    'pickAll there': listing,
  }
  return [{ table: CYCLE, cells }]
}

export function hoverCases(): Case[] {
  return [
    { name: 'hover/still', run: () => onFiberStage(timeHover) },
    { name: 'click/alt', run: () => onFiberStage(timeCycling) },
  ]
}

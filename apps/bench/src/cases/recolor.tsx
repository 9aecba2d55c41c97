import { Appearance, Pickable } from 'react-three-pickable'
import { BufferAttribute, BufferGeometry, Color } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, ratio, rounded, summary, SUMMARY_KEY } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { clocked, nextTask, profiled, timed, withinBudget } from '../timing.ts'

const TABLE: Table = {
  title: 'Recolouring points by a function',
  note: `${SUMMARY_KEY} From the change until the GPU has the colours. Only one point is drawn, since drawing costs both the same. "By hand" is a loop that calls the same function and writes a colour attribute.`,
}

const [COLD, HOT] = [new Color('navy'), new Color('gold')]

async function compare(stage: FiberStage, count: number): Promise<Row[]> {
  const heats = new Float32Array(count).map((_, at) => (at * 0.618) % 1)
  const attribute = new BufferAttribute(new Float32Array(count * 3), 3)
  const position = new BufferAttribute(new Float32Array(count * 3), 3)
  const [plain, colored] = [0, 1].map(() => new BufferGeometry().setAttribute('position', position))
  colored!.setAttribute('color', attribute)
  for (const geometry of [plain!, colored!]) geometry.setDrawRange(0, 1)
  const color = new Color()
  let calls = 0
  const heatMap =
    (scale: number) =>
    (_: unknown, index?: number): Color => {
      calls++
      return color.lerpColors(COLD, HOT, heats[index!]! * scale)
    }
  const scene = (
    <>
      <Pickable id="cloud" indexed>
        <points geometry={plain} frustumCulled={false} />
      </Pickable>
      <points geometry={colored} frustumCulled={false}>
        <pointsMaterial vertexColors />
      </points>
    </>
  )
  const recolor = (scale: number): void => {
    stage.show(
      <>
        {scene}
        <Appearance of="all" color={heatMap(scale)} />
      </>,
    )
    stage.frame()
  }
  const recolorByHand = (scale: number): void => {
    const colorOf = heatMap(scale)
    for (let index = 0; index < count; index++) {
      const { r, g, b } = colorOf(null, index)
      attribute.setXYZ(index, r, g, b)
    }
    attribute.needsUpdate = true
    stage.frame()
  }
  recolor(1)
  const [ours, byHand]: [number[], number[]] = [[], []]
  await profiled(async () => {
    for (const turn of withinBudget(5, 30, 8000)) {
      await nextTask()
      ours.push((await timed(() => recolor(1 / (turn + 2)))).time)
      await nextTask()
      byHand.push((await clocked(() => recolorByHand(1 / (turn + 2)))).time)
    }
  })
  calls = 0
  for (let frame = 0; frame < 3; frame++) stage.frame()
  const cells = {
    Points: counted(count),
    Ours: summary(ours),
    'By hand': summary(byHand),
    'Ours / by hand': ratio(median(ours), median(byHand)),
    'Calls in later frames': counted(calls),
    'Bytes uploaded per point': rounded(uploadedBytes(stage, () => recolor(1)) / count),
  }
  return [{ table: TABLE, cells }]
}

/** What the work puts into textures, which is also what is kept for it. */
function uploadedBytes({ renderer }: FiberStage, work: () => void): number {
  const gl = renderer.getContext()
  const upload = gl.texSubImage2D.bind(gl) as (...call: unknown[]) => void
  let bytes = 0
  gl.texSubImage2D = (...call: unknown[]): void => {
    bytes += call.find(ArrayBuffer.isView)?.byteLength ?? 0
    upload(...call)
  }
  work()
  Reflect.deleteProperty(gl, 'texSubImage2D')
  return bytes
}

export function recolorCases(): Case[] {
  return Object.entries({ '1M': 1_000_000, '10M': 10_000_000 }).map(([name, count]) => ({
    name: `appearance/recolor-${name}`,
    run: () => onFiberStage((stage) => compare(stage, count)),
  }))
}

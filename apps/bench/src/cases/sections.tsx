import type { ReactNode } from 'react'
import { Pickable, Section } from 'react-three-pickable'
import { BoxGeometry, MeshLambertMaterial, Plane, TorusKnotGeometry, Vector3 } from 'three'
import type { Material } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, ratio, rounded, summary, SUMMARY_KEY } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { coveringRadius, scatter } from '../picking/scatter.ts'
import { clocked, idle, profiled, timed, withinBudget } from '../timing.ts'

const TABLE: Table = {
  title: 'A section',
  note: `${SUMMARY_KEY} A step is how much longer than a still frame the page is blocked when the plane has moved, with drawing muted. A still frame is timed until the GPU has finished it, beside the same plane in three's own clipping, which has no caps.`,
}

const COUNT = 3000

function knot(): (material: Material) => ReactNode {
  const geometry = new TorusKnotGeometry(2, 0.7, 2500, 200)
  return (material) => (
    <Pickable id="knot">
      <mesh geometry={geometry} material={material} />
    </Pickable>
  )
}

function boxes(): (material: Material) => ReactNode {
  const geometry = new BoxGeometry(...Array<number>(3).fill(coveringRadius(COUNT) * 2))
  const places = [...scatter(COUNT)]
  return (material) =>
    places.map((place, at) => (
      <Pickable key={at} id={String(at)} position={place}>
        <mesh geometry={geometry} material={material} />
      </Pickable>
    ))
}

const capCountIn = ({ scene }: FiberStage): number => scene.getObjectsByProperty('isCap', true).length

async function untilCapped(stage: FiberStage): Promise<void> {
  for (stage.frame(); capCountIn(stage) === 0; stage.frame()) await idle(200)
}

/** Only the triangles are left out: the software GPU would take far longer over them than all the rest. */
async function timeSteps(stage: FiberStage, plane: Plane): Promise<Record<string, string>> {
  const gl = stage.renderer.getContext()
  const [steps, still]: [number[], number[]] = [[], []]
  let capped = 0
  gl.drawElements = () => {}
  await profiled(async () => {
    for (const turn of withinBudget(10, 40, 8000)) {
      plane.constant = Math.sin(turn)
      steps.push((await timed(stage.frame)).time)
      capped += Number(capCountIn(stage) > 0)
      await idle(60)
      stage.frame()
      still.push((await clocked(stage.frame)).time)
    }
  })
  Reflect.deleteProperty(gl, 'drawElements')
  return {
    'A step': summary(steps.map((time) => time - median(still))),
    'Capped in that frame': `${rounded((100 * capped) / steps.length)}%`,
  }
}

async function compare(stage: FiberStage, label: string, build: (material: Material) => ReactNode): Promise<Row[]> {
  const plane = new Plane(new Vector3(-0.6, 0, -0.8), 0)
  const [plain, clipped] = [new MeshLambertMaterial(), new MeshLambertMaterial({ clippingPlanes: [plane] })]
  const show = (isOurs: boolean): void =>
    stage.show(
      <>
        <ambientLight />
        <directionalLight position={[1, 2, 3]} />
        {build(isOurs ? plain : clipped)}
        {isOurs && <Section plane={plane} />}
      </>,
    )
  stage.renderer.localClippingEnabled = true
  const [ours, threes]: [number[], number[]] = [[], []]
  for (const _turn of withinBudget(2, 6, 12_000)) {
    for (const times of [threes, ours]) {
      show(times === ours)
      await idle(0)
      if (times === ours) await untilCapped(stage)
      stage.frame()
      for (let count = 0; count < 3; count++) times.push((await clocked(stage.frame)).time)
    }
  }
  const cells = {
    Scene: label,
    ...(await timeSteps(stage, plane)),
    'A still frame': summary(ours),
    "three's clipping": summary(threes),
  }
  return [{ table: TABLE, cells: { ...cells, 'Ours / three': ratio(median(ours), median(threes)) } }]
}

export function sectionCases(): Case[] {
  const scenes = { triangles: ['1,000,000 triangles', knot], meshes: [`${counted(COUNT)} meshes`, boxes] } as const
  return Object.entries(scenes).map(([name, [label, build]]) => ({
    name: `section/${name}`,
    run: () => onFiberStage((stage) => compare(stage, label, build())),
  }))
}

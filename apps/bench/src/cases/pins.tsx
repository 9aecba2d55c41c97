import { Html } from '@react-three/drei'
import type { ReactNode } from 'react'
import { Pickable, PickingLayer, Pin } from 'react-three-pickable'
import { MeshLambertMaterial, TorusKnotGeometry, Vector3 } from 'three'
import type { Case, Row, Table } from '../Case.ts'
import { counted, median, ratio, summary, SUMMARY_KEY } from '../figures.ts'
import { onFiberStage } from '../fiberStage.tsx'
import type { FiberStage } from '../fiberStage.tsx'
import { waitForGpu } from '../gpu.ts'
import { knotArguments } from '../picking/denseMesh.ts'
import { clocked, idle, nextTask } from '../timing.ts'

const TABLE: Table = {
  title: 'Labels that hide behind a model',
  note: `${SUMMARY_KEY} The camera moves in each frame, which is timed until the GPU has finished it and the labels know whether they can be seen.`,
}

const [LABELS, TRIANGLES] = [500, 1_000_000]

/** Tells when the reads that a frame asked for have come back. Each has a fence until then. */
function watchReads({ renderer }: FiberStage): () => Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext
  const [fenceSync, deleteSync] = [gl.fenceSync.bind(gl), gl.deleteSync.bind(gl)]
  let open = 0
  gl.fenceSync = (...given) => (open++, fenceSync(...given))
  gl.deleteSync = (fence) => (open--, deleteSync(fence))
  const settled = async (): Promise<void> => (open > 0 ? idle(1).then(settled) : nextTask())
  return settled
}

async function compare(stage: FiberStage, quick?: boolean): Promise<Row[]> {
  const geometry = new TorusKnotGeometry(...knotArguments(TRIANGLES))
  const material = new MeshLambertMaterial()
  const { position, normal } = geometry.attributes
  // Just off the surface, where a ray does not meet the label's own triangle.
  const points = Array.from({ length: LABELS }, (_, at) => {
    const vertex = (at * 104_729) % position!.count
    const out = new Vector3().fromBufferAttribute(normal!, vertex)
    return new Vector3().fromBufferAttribute(position!, vertex).addScaledVector(out, 0.01).toArray()
  })
  const portal = { current: document.createElement('div') }
  const readsSettled = watchReads(stage)
  let step = 0

  async function timesOf(labels: ReactNode, warmUps: number, samples: number): Promise<number[]> {
    stage.show(
      <>
        <PickingLayer />
        <ambientLight />
        <Pickable id="knot">
          <mesh geometry={geometry} material={material} />
        </Pickable>
        {labels}
      </>,
    )
    const times: number[] = []
    for (let frame = 0; frame < warmUps + samples; frame++) {
      await idle(300)
      stage.camera.position.setFromCylindricalCoords(20, ++step * 0.01, 0)
      stage.camera.lookAt(0, 0, 0)
      const { time } = await clocked(async () => {
        stage.frame()
        await readsSettled()
        waitForGpu(stage.renderer)
      })
      times.push(time)
    }
    return times.slice(warmUps)
  }

  const label = <Html portal={portal}>Note</Html>
  const pins = points.map((point, at) => (
    <Pin key={at} at={{ id: 'knot', point }}>
      {label}
    </Pin>
  ))
  const occluded = points.map((point, at) => (
    <Html key={at} portal={portal} position={point} occlude>
      Note
    </Html>
  ))
  const bare = await timesOf(null, 1, quick ? 3 : 9)
  const ours = await timesOf(pins, 2, quick ? 3 : 9)
  const drei = await timesOf(occluded, 0, quick ? 1 : 3)
  const cells = {
    Scene: `${LABELS} labels on ${counted(TRIANGLES)} triangles`,
    'No labels': summary(bare),
    Pins: summary(ours),
    'Html occlude': summary(drei),
    'Html occlude / pins': ratio(median(drei), median(ours)),
  }
  return [{ table: TABLE, cells }]
}

export function pinCases(): Case[] {
  return [{ name: 'pins/labels', run: ({ quick }) => onFiberStage((stage) => compare(stage, quick)) }]
}

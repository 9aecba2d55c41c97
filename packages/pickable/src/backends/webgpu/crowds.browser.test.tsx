import { Pickable } from 'react-three-pickable'
import { InstancedBufferAttribute, InstancedMesh, Matrix4, PlaneGeometry } from 'three'
import { LineGeometry } from 'three/addons/lines/LineGeometry.js'
import { Line2 } from 'three/addons/lines/webgpu/Line2.js'
import { attribute } from 'three/tsl'
import { Line2NodeMaterial, MeshBasicNodeMaterial } from 'three/webgpu'
import { expect, it } from 'vitest'
import { WEBGPU } from '../../testing/backends.ts'
import { costOfPicks, crowd, CROWD_VIEW, CROWDS, expectCheap } from '../../testing/crowds.tsx'
import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { randomObjects } from '../../testing/randomObjects.ts'
import { pixelsWhere } from '../../testing/frame.ts'
import { primaryAt, shows } from '../../testing/primaries.ts'
import { FLAT_VIEW, mount } from '../../testing/stage.tsx'

const options = { canvas: FLAT_VIEW, width: 120, height: 120, backend: WEBGPU }

function fatLines() {
  const material = new Line2NodeMaterial({ linewidth: 12 })
  return crowd(([x, y]) => (
    <primitive object={new Line2(new LineGeometry().setPositions([x - 0.3, y, 0, x + 0.3, y, 0]), material)} />
  ))
}

it.for([
  ['static, with bounds proxies', CROWDS['static, with bounds proxies']],
  ["drei's Instances", CROWDS["drei's Instances"]],
  ['fat lines', fatLines],
])('a pick looks at few of a crowd: %s', async ([, make]) => {
  const stage = await mount(make(), { ...CROWD_VIEW, backend: WEBGPU })
  stage.draw()
  expectCheap(await costOfPicks(stage))
})

it.for(['line strip', 'wireframe'])('picks the pixels that show of a %s, drawn in part', async (name) => {
  const { object } = randomObjects(seededRandom(1)).makers[name]()
  object.material.color.set('red')
  const stage = await mount(
    <Pickable id="red" scale={1.4}>
      <primitive object={object} />
    </Pickable>,
    options,
  )
  const frame = stage.draw()
  const red = pixelsWhere(frame, shows(frame, 'red'))
  const [left, top] = red[red.length >> 1]
  const row = Array.from({ length: 40 }, (_, at) => [Math.min(left, 80) + at, top])
  const hits = await Promise.all(row.map(([x, y]) => stage.picker.pick(x + 0.5, y + 0.5)))
  expect(hits.map((hit) => hit?.id ?? null)).toEqual(row.map(([x, y]) => primaryAt(frame, x, y)))
  expect(new Set(hits.map((hit) => hit?.id)).size).toBe(2)
})

it.for([false, true])('picks instances that have an attribute, which a mask reads: %s', async (reads) => {
  const odd = new InstancedBufferAttribute(
    Float32Array.from({ length: 25 }, (_, at) => at % 2),
    1,
  )
  const material = new MeshBasicNodeMaterial({ maskNode: reads ? attribute('odd').greaterThan(0.5) : null })
  const mesh = new InstancedMesh(new PlaneGeometry(0.8, 0.8).setAttribute('odd', odd), material, 25)
  const placeOf = (at) => [(at % 5) - 2, Math.floor(at / 5) - 2, 0]
  for (let at = 0; at < 25; at++) mesh.setMatrixAt(at, new Matrix4().setPosition(...placeOf(at)))
  const stage = await mount(
    <Pickable indexed>
      <primitive object={mesh} />
    </Pickable>,
    options,
  )
  stage.draw()
  for (const at of [7, 8, 13, 18])
    expect((await stage.picker.pick(...stage.project(...placeOf(at))))?.index).toBe(
      reads && at % 2 === 0 ? undefined : at,
    )
})

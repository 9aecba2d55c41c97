import { OrbitControls } from '@react-three/drei'
import { Joint, JointDragging } from 'react-three-pickable'
import { expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { Card } from '../../testing/shapes.tsx'
import { FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

const gpu = vi.hoisted(() => ({ gate: null, reads: [] }))

vi.mock('../picking/hitSourceOf.ts', async (importOriginal) => {
  const { hitSourceOf } = await importOriginal()
  return {
    hitSourceOf(picker) {
      const source = hitSourceOf(picker)
      const find = (...query) => {
        gpu.reads.push(Promise.all([source.find(...query), gpu.gate]).then(([found]) => found))
        return gpu.reads.at(-1)
      }
      return { ...source, findSync: undefined, find }
    },
  }
})

/** Waits until no read is left, those that an answer starts included. */
async function answers() {
  do {
    await Promise.allSettled(gpu.reads.splice(0))
    await frames(2)
  } while (gpu.reads.length > 0)
}

/** Keeps every answer back until the result is called. */
function stall() {
  const { promise, resolve } = Promise.withResolvers()
  gpu.gate = promise
  onTestFinished(() => resolve())
  return () => (resolve(), answers())
}

async function lever() {
  const stage = await mount(
    <>
      <Joint id="joint">
        <Card position-x={2.5} />
      </Joint>
      <JointDragging />
      <OrbitControls enableDamping={false} />
    </>,
    { canvas: FLAT_VIEW },
  )
  const state = () => ({ joint: stage.store.getState().pose.joint, camera: stage.three().camera.position.x })
  return Object.assign(stage, { state })
}

const DEVICES = [
  [
    'mouse',
    (from, to) => commands.mouse([['move', ...from], ['down'], ['move', ...to, 4]]),
    () => commands.mouse([['up']]),
  ],
  [
    'finger',
    (from, to) =>
      commands.touch([
        ['start', [from]],
        ['move', [to]],
      ]),
    () => commands.touch([['end']]),
  ],
]

it.each(DEVICES)(
  'holds the camera until a %s is known to hold a link, which then catches up',
  async (_, hold, release) => {
    const stage = await lever()
    const answer = stall()
    await hold(stage.client(150, 80), stage.client(100, 30))
    await frames(2)
    expect(stage.state()).toEqual({ joint: 0, camera: expect.closeTo(0) })
    await answer()
    await release()
    expect(stage.state()).toEqual({ joint: expect.closeTo(Math.PI / 2, 1), camera: expect.closeTo(0) })
  },
)

it.each(DEVICES)('gives the camera the whole drag of a %s that holds nothing', async (_, hold, release) => {
  const stage = await lever()
  const answer = stall()
  await hold(stage.client(20, 140), stage.client(60, 140))
  await frames(2)
  expect(stage.state().camera).toBeCloseTo(0)
  await answer()
  await release()
  // A drag as long as the canvas is high is a full turn.
  expect(stage.state()).toEqual({ joint: 0, camera: expect.closeTo(-50, 0) })
})

async function shiftedByShader() {
  await commands.mouse([['move', 600, 600]])
  const heard = []
  const hear = (name) => (event) => heard.push(`${name} ${event.point.x.toFixed(1)}`)
  const stage = await mount(
    <mesh onClick={hear('click')} onPointerOver={hear('over')} onPointerOut={hear('out')}>
      <planeGeometry args={[2, 2]} />
      <shaderMaterial
        vertexShader="void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position + vec3(3, 0, 0), 1); }"
        fragmentShader="void main() { gl_FragColor = vec4(1); }"
      />
    </mesh>,
    { canvas: FLAT_VIEW, layer: { exactEvents: true } },
  )
  stage.draw()
  const moveTo = (x) => commands.mouse([['move', ...stage.client(x, 80)]])
  return Object.assign(stage, { heard, moveTo })
}

it('gives exactEvents the hit of a mouse once it has been read', async () => {
  const stage = await shiftedByShader()
  const answer = stall()
  await stage.moveTo(170)
  expect(stage.heard).toEqual([])
  await answer()
  await commands.mouse([['down'], ['up']])
  await stage.moveTo(100)
  await answers()
  await commands.mouse([['down'], ['up']])
  expect(stage.heard).toEqual(['over 3.5', 'click 3.5', 'out 3.5'])
})

it('gives exactEvents nothing that is read after the mouse has left', async () => {
  const stage = await shiftedByShader()
  const answer = stall()
  await stage.moveTo(170)
  await stage.moveTo(400)
  await answer()
  await stage.moveTo(20)
  await answers()
  expect(stage.heard).toEqual([])
})

it('gives exactEvents the click of a finger, whose press came before any read', async () => {
  const stage = await shiftedByShader()
  await commands.touch([['start', [stage.client(170, 80)]]])
  await answers()
  await commands.touch([['end']])
  await expect.poll(() => stage.heard).toEqual(['click 3.5'])
})

import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { memo } from 'react'
import { Appearance, Outline, Section } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { expect, it, vi } from 'vitest'
import { captureLogs, mount } from '../stage.tsx'
import { ByHand, planeOf, toPlane } from './byHand.ts'
import { frameFaults, LINE, pickFaults } from './judge.ts'
import { CANVAS, createAssets, PLAIN_KINDS, TogetherScene } from './scene.tsx'
import { after, randomSteps, shortest, START, valueFor } from './steps.ts'

const STEPS = 16
/** `VITE_SEEDS=100-300` runs those. */
const [FIRST, LAST = FIRST] = (import.meta.env.VITE_SEEDS ?? '1-3').split('-').map(Number)

const Rule = memo(({ rule: { of, except, ...look } }) => {
  const asProp = (value) => (Array.isArray(value) ? ({ id }, index) => valueFor(value, id, index) : value)
  const props = Object.fromEntries(Object.entries(look).map(([name, value]) => [name, asProp(value)]))
  return <Appearance of={of} except={except} {...props} />
})

/** A WebGPURenderer does not come back from a loss. */
async function loseContext({ canvas, three }) {
  const { forceContextLoss, forceContextRestore } = three().gl
  if (!forceContextLoss) return
  for (const [event, force] of [
    ['webglcontextlost', forceContextLoss],
    ['webglcontextrestored', forceContextRestore],
  ]) {
    const heard = new Promise((resolve) => canvas.addEventListener(event, () => setTimeout(resolve), { once: true }))
    force()
    await heard
  }
}

function resourcesOf(stage) {
  stage.draw()
  const { geometries, textures } = stage.three().gl.info.memory
  // Which programs three keeps for its own shadows depends on the order of past draws. A WebGPURenderer keeps all.
  const isThreesShadow = ({ type, cacheKey }) => type === 'MeshDepthMaterial' && !cacheKey.includes('pickable')
  const programs = stage.three().gl.info.programs?.filter((program) => !isThreesShadow(program)).length
  return { geometries, textures, programs }
}

/** What went wrong first, and after how many steps. `null` if nothing did. */
async function firstFault(backend, seed, steps) {
  const logs = captureLogs()
  const kind = PLAIN_KINDS[seed % PLAIN_KINDS.length]
  const [ourAssets, plainAssets] = [createAssets(), createAssets()]
  const scene = (state, assets) => <TogetherScene key="scene" state={state} assets={assets} kind={kind} />
  const options = { backend, canvas: CANVAS, width: 128, height: 96, layer: false }
  // What shows only in the kind's second state is uploaded when it is first drawn.
  const ours = await mount([scene({ ...START, changed: true }, ourAssets)], options)
  ours.draw()
  await ours.update([scene(START, ourAssets)])
  const plain = await mount(scene(START, plainAssets), options)
  const byHand = new ByHand(plain)
  const atFirst = resourcesOf(ours)
  try {
    let state = START
    for (const [at, step] of steps.entries()) {
      state = after(state, step)
      const rules = state.rules.map((rule) => <Rule key={rule.name} rule={rule} />)
      if (state.section)
        rules.push(<Section key="section" {...state.section} plane={toPlane(state.section.plane)} caps={false} />)
      await ours.update([scene(state, ourAssets), <Outline key="line" {...LINE} />, ...rules], { layer: {} })
      await plain.update(scene(state, plainAssets))
      if (step.type === 'select') ours.store.getState().select(state.selection)
      if (step.type === 'moveArm' && !state.things[step.name].suspended)
        applyTransforms(ours.store, [{ id: `${step.name}/arm`, position: step.offset }])
      byHand.arms = state.arms
      byHand.planeOf = (piece) => planeOf(piece, state)
      if (step.type === 'loseContext') await loseContext(ours)
      // The hover is dropped when its Pickable unmounts.
      ours.store.getState().setHovered(state.hovered)
      const faults = frameFaults(ours.draw(), byHand, state)
      faults.push(...(await pickFaults(ours, byHand, state, seededRandom(seed))))
      faults.push(...logs.filter((log) => !/Context (Lost|Restored)/.test(log)))
      if (faults.length > 0) return { count: at + 1, faults }
    }
    await ours.update([scene(START, ourAssets)], { layer: false })
    // fiber disposes of things when the page is idle.
    const isBack = () => JSON.stringify(resourcesOf(ours)) === JSON.stringify(atFirst)
    if (await vi.waitUntil(isBack, { timeout: 3000 }).catch(() => false)) return null
    return {
      count: steps.length,
      faults: [`the GPU holds ${JSON.stringify(resourcesOf(ours))}, not ${JSON.stringify(atFirst)}`],
    }
  } finally {
    for (const stage of [ours, plain]) stage.unmount()
  }
}

/** Takes random steps through a scene in which features meet. A failure prints the fewest steps that still fail. */
export function togetherContract(backend) {
  for (let seed = FIRST; seed <= LAST; seed++) {
    it(`features hold together on ${backend.name}, seed ${seed}`, { timeout: 600_000 }, async () => {
      const all = randomSteps(seed, STEPS)
      let fault = await firstFault(backend, seed, all)
      const fails = async (steps) => {
        const found = await firstFault(backend, seed, steps)
        fault = found ?? fault
        return found !== null
      }
      const steps = fault ? await shortest(all.slice(0, fault.count), fails) : []
      const story = steps.map((step) => JSON.stringify(step)).join('\n')
      expect(fault?.faults ?? [], `${PLAIN_KINDS[seed % PLAIN_KINDS.length].name}, after\n${story}\n`).toEqual([])
    })
  }
}

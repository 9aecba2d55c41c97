import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { StrictMode } from 'react'
import {
  blit,
  IdBufferView,
  ImageEffect,
  Joint,
  JointDragging,
  JointGizmo,
  Outline,
  Pickable,
  PickBounds,
  PickingLayer,
  PickThrough,
  Pin,
} from 'react-three-pickable'
import { VoxelGrid, Voxels } from 'react-three-pickable/voxels'
import { EventDispatcher, Mesh, MeshBasicMaterial, MeshStandardMaterial, Scene, SphereGeometry } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { internalsOf } from '../core/store/store.ts'
import { randomObjects } from '../testing/randomObjects.ts'
import { instancedCards } from '../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, mount } from '../testing/stage.tsx'

const GL_OBJECTS = ['Program', 'Shader', 'Texture', 'Buffer', 'Framebuffer', 'Renderbuffer', 'VertexArray', 'Sync']

/** Counts what is made on the context from now on and not deleted. */
function watchContext(gl) {
  const alive = Object.fromEntries(GL_OBJECTS.map((kind) => [kind, new Set()]))
  for (const kind of GL_OBJECTS) {
    const [create, remove] = [kind === 'Sync' ? 'fenceSync' : `create${kind}`, `delete${kind}`]
    const original = { create: gl[create].bind(gl), remove: gl[remove].bind(gl) }
    gl[create] = (...args) => {
      const made = original.create(...args)
      alive[kind].add(made)
      return made
    }
    gl[remove] = (made) => (alive[kind].delete(made), original.remove(made))
  }
  return () => Object.fromEntries(GL_OBJECTS.map((kind) => [kind, alive[kind].size]))
}

/** Counts the DOM listeners that are added to these targets from now on, and neither removed nor aborted. */
function watchListeners(targets) {
  let alive = []
  for (const target of targets) {
    const { addEventListener, removeEventListener } = EventTarget.prototype
    target.addEventListener = (type, listener, options) => {
      alive.push({ target, type, listener, signal: options?.signal })
      addEventListener.call(target, type, listener, options)
    }
    target.removeEventListener = (type, listener, options) => {
      alive = alive.filter((one) => !(one.target === target && one.type === type && one.listener === listener))
      removeEventListener.call(target, type, listener, options)
    }
    onTestFinished(() => delete target.addEventListener && delete target.removeEventListener)
  }
  return () => alive.filter(({ signal }) => !signal?.aborted).map(({ type }) => type)
}

/** Counts the subscriptions that are made from now on and not ended. */
function watchSubscriptions(sources) {
  let alive = 0
  for (const source of sources) {
    const subscribe = source.subscribe.bind(source)
    source.subscribe = (listener) => {
      const stop = subscribe(listener)
      alive++
      return () => (alive--, stop())
    }
  }
  return () => alive
}

async function expectNoLeaks(cycles, contentOf) {
  const logs = captureLogs()
  const ball = new Mesh(new SphereGeometry(1, 32, 32), new MeshBasicMaterial())
  const cards = instancedCards(
    Array.from({ length: 20 }, (_, at) => [at / 5 - 2, 1.5, 0]),
    0.2,
  )
  const owned = [ball.geometry, ball.material, cards, cards.geometry, cards.material]
  const disposed = vi.fn()
  for (const one of owned) one.addEventListener('dispose', disposed)
  const grid = new VoxelGrid()
  grid.set(-2, -2, 0, 1)

  const stage = await mount(null, { canvas: FLAT_VIEW, layer: false, width: 96, height: 80 })
  const { gl, events, scene, internal } = stage.three()
  const { registry } = internalsOf(stage.store)
  const poses = internalsOf(stage.store).poses
  const counters = {
    context: watchContext(gl.getContext()),
    listeners: watchListeners([window, document, stage.canvas, events.connected]),
    subscriptions: watchSubscriptions([stage.store, registry, poses, grid]),
    registry: () => registry.size + registry.proxied.size,
    frameCallbacks: () => internal.subscribers.length,
    onOwned: () => owned.map((one) => one._listeners.dispose.length),
    page: () => document.body.querySelectorAll('*').length,
    hooks: () => [scene.onBeforeRender, scene.onAfterRender],
  }
  const counts = () => Object.fromEntries(Object.entries(counters).map(([name, count]) => [name, count()]))
  // What three itself keeps for the app's objects is there from the start, and so is its table for lit materials.
  const lit = new Mesh(ball.geometry, new MeshStandardMaterial())
  await stage.update([ball, cards, lit].map((object) => <primitive key={object.id} object={object} />))
  stage.draw()
  await stage.update(null)
  const before = counts()
  expect(before.hooks).toEqual([Scene.prototype.onBeforeRender, Scene.prototype.onAfterRender])

  for (let cycle = 0; cycle < cycles; cycle++) {
    await stage.update(<StrictMode>{contentOf({ ball, cards, grid })}</StrictMode>)
    const hits = await Promise.all([stage.picker.pick(48, 40), stage.picker.pick(48, 10)])
    expect(hits.map(({ id }) => id)).toEqual(['ball', 'cards'])
    stage.store.getState().select(hits)
    stage.draw()
    // Still being read at the unmount, or not: neither may leave anything.
    const late = stage.picker.pick(48, 40).catch(() => {})
    await stage.update(null)
    await late
    stage.store.getState().clearSelection()
  }
  // fiber disposes of what JSX made when it is idle.
  await vi.waitFor(() => expect(counts()).toEqual(before), { timeout: 5000 })
  expect(disposed).not.toHaveBeenCalled()
  expect(logs).toEqual([])
}

const basics = ({ ball, cards }) => (
  <>
    <PickingLayer hover />
    <Joint id="ball">
      <primitive object={ball} />
    </Joint>
    <Pickable id="cards" indexed>
      <primitive object={cards} />
    </Pickable>
    <PickThrough />
    <Outline />
  </>
)

it('200 cycles of mount, pick, outline and unmount leave nothing behind', { timeout: 240_000 }, () =>
  expectNoLeaks(200, basics),
)

it('nor do the other components', () =>
  expectNoLeaks(3, (objects) => (
    <>
      {basics(objects)}
      <Pickable id="voxels" proxy="bounds">
        <Voxels grid={objects.grid} selected={[[-2, -2, 0]]} />
        <mesh geometry={objects.ball.geometry} material={objects.ball.material} position={[2, -2, 0]} dispose={null} />
      </Pickable>
      <PickBounds of="all" />
      <Pin at={{ id: 'ball', point: [0, 0, 1] }}>
        <group />
      </Pin>
      <JointDragging />
      <JointGizmo />
      <ImageEffect effect={{ apply: blit }} />
      <IdBufferView />
    </>
  )))

it("frees what was derived from the app's material and geometry when they are disposed of", async () => {
  const stage = await mount(null, { canvas: FLAT_VIEW })
  const { makers } = randomObjects(seededRandom(1))
  const counts = watchContext(stage.three().gl.getContext())
  const visit = async (object) => {
    await stage.update(
      <Pickable id="thing">
        <primitive object={object} />
      </Pickable>,
    )
    stage.draw()
    expect(stage.picker.pickSync(100, 80, { radius: 3 }).id).toBe('thing')
    await stage.update(null)
    for (const one of [object, object.geometry, object.material]) if (one instanceof EventDispatcher) one.dispose?.()
  }
  // The first visits also make the layer's own target and buffers, which it keeps.
  const names = ['instances', 'mesh', 'morph', 'shader with a stated bound']
  for (const name of names) await visit(makers[name]().object)
  const before = counts()
  expect([before.Program, before.VertexArray]).toEqual([0, 0])
  for (const name of names) await visit(makers[name]().object)
  expect(counts()).toEqual(before)
})

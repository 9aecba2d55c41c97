import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { createRef } from 'react'
import { Pickable } from 'react-three-pickable'
import { expect, it } from 'vitest'
import { Card, instancedCards, Tile } from '../shapes.tsx'
import { FLAT_VIEW, mount } from '../stage.tsx'
import { send, watchReads } from './reads.ts'

const keyOf = (id, index) => (index === undefined ? id : `${id} ${index}`)

async function cycling(scene, options) {
  const stage = await mount(scene, { canvas: FLAT_VIEW, ...options })
  stage.draw()
  const reads = watchReads(stage)
  return Object.assign(stage, {
    /** The reads of each click. */
    costs: [],
    async step(x = 100, y = 80, altKey = true) {
      reads.length = 0
      for (const type of ['pointerdown', 'pointerup']) send(stage, type, x, y, { altKey })
      await stage.settle()
      stage.costs.push(reads.length)
      const { id, activeIndex } = stage.store.getState().selection.at(-1) ?? {}
      return keyOf(id, activeIndex)
    },
    async steps(count, ...at) {
      const seen = []
      while (seen.length < count) seen.push(await stage.step(...at))
      return seen
    },
    /** The whole stack, by the query that reads once for each thing in it. */
    all: async (x, y, radius) =>
      (await stage.picker.pickAll(x, y, { radius })).map(({ id, index }) => keyOf(id, index)),
  })
}

const mixed = (
  <>
    <Tile id="glass" position-z={9} selectable={false} />
    <Tile id="front" position-z={8} />
    <Pickable id="whole">
      <primitive object={instancedCards([7, 5, 1].map((z) => [0, 0, z]))} />
    </Pickable>
    <Pickable id="cards" indexed>
      <primitive object={instancedCards([2, 6, 4].map((z) => [0, 0, z]))} />
    </Pickable>
    <Pickable id="outer">
      <Tile id="inner" position-z={3} selectable={false} />
    </Pickable>
    <Tile id="aside" position-x={4} />
    <Card position-z={-1} />
    <Tile id="hidden" position-z={-2} />
  </>
)
const MIXED = ['front', 'whole', 'cards 1', 'cards 2', 'outer', 'cards 0']

function Cloud({ count }) {
  const random = seededRandom(7)
  const positions = Float32Array.from({ length: count * 3 }, (_, at) => (random() - 0.5) * (at % 3 === 2 ? 4 : 0.8))
  return (
    <Pickable id="cloud" indexed>
      <points>
        <bufferGeometry>
          <bufferAttribute attach="attributes-position" args={[positions, 3]} />
        </bufferGeometry>
        <pointsMaterial size={2} sizeAttenuation={false} />
      </points>
    </Pickable>
  )
}

/** What Alt-click must do on any backend. `points` is the size of the cloud, and `deep` how many of them it must step through. */
export function cyclingContract(backend, { points, deep, radii }) {
  it.each(radii)('steps in order at radius %i, from wherever code has put the selection', async (radius) => {
    const stage = await cycling(mixed, { backend, layer: { radius } })
    expect(await stage.steps(8)).toEqual([...MIXED, 'front', 'whole'])
    expect(Math.max(...stage.costs)).toBeLessThanOrEqual(radius ? 3 : 2)
    for (const [entry, next] of [
      [{ id: 'outer' }, 'cards 0'],
      [{ id: 'cards', indices: [1], activeIndex: 1 }, 'cards 2'],
      [{ id: 'cards', indices: [0], activeIndex: 0 }, 'front'],
      [{ id: 'whole' }, 'cards 1'],
      [{ id: 'aside' }, 'front'],
      [{ id: 'hidden' }, 'front'],
    ]) {
      stage.store.getState().select([entry])
      expect(await stage.step(), JSON.stringify(entry)).toBe(next)
    }
  })

  it('follows a stack that changes between clicks, and tells handlers of what cannot be selected', async () => {
    const [first, heard] = [createRef(), []]
    const scene = (more) => (
      <>
        <Tile id="a" position-z={3} ref={first} />
        <Tile id="b" position-z={2} />
        <Tile id="c" position-z={1} />
        <Tile id="label" position-x={4} selectable={false} />
        {more}
      </>
    )
    const stage = await cycling(scene(), {
      backend,
      layer: { cycle: 'repeat', onPick: ({ hit }) => heard.push(hit?.id) },
    })
    const click = () => stage.step(100, 80, false)
    expect([await click(), await click()]).toEqual(['a', 'b'])
    await stage.update(scene(<Tile id="new" position-z={5} />))
    first.current.position.z = 0
    stage.draw()
    expect([await click(), await click(), await click()]).toEqual(['c', 'a', 'new'])
    expect([await stage.steps(2, 180, 80, false), heard.at(-1)]).toEqual([[undefined, undefined], 'label'])
  })

  it('orders sloping, level and overlaid surfaces as pickAll does', async () => {
    const stage = await cycling(
      <>
        <Tile id="box" size={[0.1, 0.1]} />
        <Tile id="floor" position-z={-0.05} rotation-x={-1.2} size={[2, 4]} />
        {['one', 'two', 'three'].map((id) => (
          <Tile key={id} id={id} position-z={-2} />
        ))}
        <Tile id="overlay" position-z={-1} material={{ depthTest: false, transparent: true }} />
      </>,
      { backend },
    )
    const all = await stage.all(100, 79.5, 3)
    expect(all).toHaveLength(6)
    expect(await stage.steps(7, 100, 79.5)).toEqual([...all, all[0]])
    for (const at of [4, 1, 3, 0]) {
      stage.store.getState().select(all[at])
      expect(await stage.step(100, 79.5), all[at]).toBe(all[at + 1])
    }
  })

  it('takes a few reads for each step through a cloud, however many have gone before', async () => {
    const stage = await cycling(<Cloud count={points} />, {
      backend,
      canvas: { camera: { position: [1, 0, 6] } },
    })
    const all = await stage.all(103, 78, 3)
    expect(all.length).toBeGreaterThan(deep)
    const start = all.indexOf(await stage.step(103, 78, false))
    expect(await stage.steps(deep - start, 103, 78)).toEqual(all.slice(start + 1, deep + 1))
    expect(Math.max(...stage.costs)).toBeLessThanOrEqual(6)
    // A step aside meets new points in front, which are passed a layer at a time.
    const beside = await stage.all(104, 78, 3)
    const at = beside.indexOf(all[deep])
    expect(await stage.step(104, 78)).toBe(beside[at + 1])
    expect(stage.costs.at(-1)).toBeLessThanOrEqual(6 + deep / 10)
  })
}

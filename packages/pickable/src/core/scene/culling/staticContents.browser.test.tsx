import { Suspense, use } from 'react'
import { Pickable, PickStatic } from 'react-three-pickable'
import { Group, Mesh, MeshBasicMaterial, PlaneGeometry, ShaderMaterial } from 'three'
import { expect, it, vi } from 'vitest'
import { drawnByPick, shows, wrongPicks } from '../../../testing/primaries.ts'
import { Card } from '../../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../../testing/stage.tsx'

const options = { canvas: FLAT_VIEW, width: 120, height: 100 }

/** With enough neighbours for the group to be measured once and not looked at again. */
const among = (contents) => (
  <PickStatic>
    {[-2, -1, 0, 1, 2].map((x) => (
      <Card key={x} name="neighbour" color="gray" size={[0.5, 0.5]} position={[x, -2.2, 0]} />
    ))}
    <Pickable id="red">{contents}</Pickable>
  </PickStatic>
)

const nested = (depth, contents) => (depth === 0 ? contents : <group>{nested(depth - 1, contents)}</group>)
const small = <Card size={[0.8, 0.8]} />

function Model({ loading }) {
  return <primitive object={use(loading)} />
}

function model() {
  const mesh = new Mesh(new PlaneGeometry(5, 3), new MeshBasicMaterial({ color: 'red' }))
  return new Group().add(new Group().add(mesh))
}

it.for([
  [0, small],
  [5, small],
  [1, null],
])('picks a model that loads %i levels down, before and after its first frame', async ([depth, fallback]) => {
  const { promise, resolve } = Promise.withResolvers()
  const suspended = (
    <Suspense fallback={fallback}>
      <Model loading={promise} />
    </Suspense>
  )
  const stage = await mount(among(nested(depth, suspended)), options)
  stage.draw()
  expect(stage.picker.pickSync(20, 50)).toBeNull()
  const loaded = model()
  resolve(loaded)
  await vi.waitUntil(() => loaded.parent, { timeout: 20_000 })
  expect(stage.picker.pickSync(20, 50)?.id).toBe('red')
  expect(wrongPicks(stage, stage.draw(), ['red'], 11)).toEqual([])
  expect(drawnByPick(stage, 20, 50)).not.toContain('neighbour')
})

it('notices contents that are added, put first, removed or given another geometry or material', async () => {
  const grown = new ShaderMaterial({
    vertexShader: 'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position * 4.0, 1.0); }',
    fragmentShader: 'void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }',
  })
  const plain = new MeshBasicMaterial({ color: 'red' })
  const card = (size, material = plain) => (
    <mesh key="card" material={material}>
      <planeGeometry args={[size, size]} />
    </mesh>
  )
  const far = <Card key="far" size={[1, 1]} position-x={-1.5} />
  const stage = await mount(null, options)
  const changes = {
    added: [card(0.9), far],
    first: [far, card(0.9)],
    geometry: [card(3.6)],
    material: [card(0.9, grown)],
  }
  for (const [name, contents] of Object.entries(changes)) {
    for (const [shown, isThere] of [
      [[card(0.9)], false],
      [contents, true],
    ]) {
      await stage.update(among(nested(2, shown)))
      expect(shows(stage.draw(), 'red')(30, 50), name).toBe(isThere)
      expect(stage.picker.pickSync(30, 50)?.id, name).toBe(isThere ? 'red' : undefined)
    }
  }
})

it('looks for swaps in a large group between picks, not in them', async () => {
  const crowd = new Group()
  const speck = new PlaneGeometry(0.01, 0.01)
  const gray = new MeshBasicMaterial({ color: 'gray' })
  for (let at = 0; at < 5000; at++) crowd.add(new Mesh(speck, gray).translateY(9))
  const card = (size) => (
    <>
      <primitive object={crowd} />
      <Card size={[size, size]} />
    </>
  )
  const stage = await mount(among(card(0.9)), options)
  stage.draw()
  expect(stage.picker.pickSync(30, 50)).toBeNull()
  const geometry = vi.fn(() => speck)
  Object.defineProperty(crowd.children[0], 'geometry', { get: geometry })
  stage.draw()
  geometry.mockClear()
  expect(stage.picker.pickSync(60, 50)?.id).toBe('red')
  expect(geometry).not.toHaveBeenCalled()

  await stage.update(among(card(3.6)))
  expect(shows(stage.draw(), 'red')(30, 50)).toBe(true)
  await expect.poll(() => stage.picker.pickSync(30, 50)?.id, { timeout: 20_000 }).toBe('red')
})

it('notices a mesh that code adds to a model or takes away', async () => {
  const loaded = model()
  loaded.children[0].children[0].scale.setScalar(0.1)
  const extra = model().children[0].children[0]
  const stage = await mount(among(<primitive object={loaded} />), options)
  expect(stage.picker.pickSync(60, 5)).toBeNull()
  loaded.children[0].add(extra.translateY(3))
  expect(stage.picker.pickSync(60, 5)?.object).toBe(extra)
  extra.removeFromParent()
  expect(stage.picker.pickSync(60, 5)).toBeNull()
})

it.for(['group', 'layer'])('leaves no listener on a cached model once the %s has unmounted', async (what) => {
  const cached = model()
  const listeners = () => Object.values(cached.children[0]._listeners ?? {}).flat().length
  const scene = among(<primitive object={cached} />)
  const stage = await mount(scene, options)
  for (let frame = 0; frame < 3; frame++) {
    stage.draw()
    stage.picker.pickSync(60, 50)
  }
  expect(listeners()).toBe(2)
  await (what === 'group' ? stage.update(null) : stage.update(scene, { layer: false }))
  expect(listeners()).toBe(0)
})

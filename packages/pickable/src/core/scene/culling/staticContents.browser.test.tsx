import { Suspense, use } from 'react'
import { Pickable, PickStatic } from 'react-three-pickable'
import { DoubleSide, Group, Mesh, MeshBasicMaterial, PlaneGeometry, ShaderMaterial } from 'three'
import { expect, it, onTestFinished, vi } from 'vitest'
import { drawnByPick, shows, wrongPicks } from '../../../testing/primaries.ts'
import { placing, withHook } from '../../../testing/randomObjects.ts'
import { Card } from '../../../testing/shapes.tsx'
import { FLAT_VIEW, mount } from '../../../testing/stage.tsx'
import { StaticTree } from './StaticTree.ts'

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

const RED = 'void main() { gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0); }'
const GROW = 'transformed *= 4.0;'

/** Each gives a material that moves nothing, and the edit after which it does. */
const EDITS = {
  'a hook that is run again'() {
    let code = ''
    const material = new MeshBasicMaterial({ color: 'red' })
    material.onBeforeCompile = (shader) =>
      void (shader.vertexShader = shader.vertexShader.replace('#include <begin_vertex>', `$&\n${code}`))
    material.customProgramCacheKey = () => `again ${code}`
    return [material, () => (code = GROW)]
  },
  'a new hook'() {
    const material = new MeshBasicMaterial({ color: 'red' })
    return [material, () => withHook(material, 'vertexShader', 'begin_vertex', GROW)]
  },
  'a hook on a ShaderMaterial'() {
    const material = new ShaderMaterial({ vertexShader: placing('position'), fragmentShader: RED })
    return [material, () => (material.onBeforeCompile = (to) => (to.vertexShader = placing('position * 4.0')))]
  },
  'an edited shader'() {
    const material = new ShaderMaterial({ vertexShader: placing('position'), fragmentShader: RED })
    return [material, () => (material.vertexShader = placing('position * 4.0'))]
  },
  'a define'() {
    const vertexShader = placing('position').replace('gl_Position', 'MOVE; $&')
    const material = new ShaderMaterial({ vertexShader, fragmentShader: RED, defines: { MOVE: '' } })
    return [material, () => (material.defines.MOVE = 'eye.xy *= 4.0')]
  },
}

it.for([0, 5000])('notices a material that starts to move vertices, among %i more objects', async (count) => {
  const crowd = new Group()
  for (let at = 0; at < count; at++) crowd.add(new Group())
  const stage = await mount(null, options)
  for (const [name, make] of Object.entries(EDITS)) {
    const [material, edit] = make()
    const geometry = new PlaneGeometry(0.9, 0.9)
    const mesh = new Mesh(geometry, count > 0 ? material : [material])
    geometry.addGroup(0, 6, 0)
    await stage.update(among([crowd, mesh].map((object) => <primitive key={object.id} object={object} />)))
    for (const isThere of [false, true]) {
      expect(shows(stage.draw(), 'red')(30, 50), name).toBe(isThere)
      expect(stage.picker.pickSync(30, 50)?.id, name).toBe(isThere ? 'red' : undefined)
      edit()
      material.needsUpdate = true
    }
  }
})

it('does not measure again for a material that three updates in every frame', async () => {
  const material = { transparent: true, side: DoubleSide }
  const stage = await mount(among(<Card size={[0.8, 0.8]} material={material} />), options)
  const measured = vi.spyOn(StaticTree.prototype, 'measure')
  onTestFinished(() => measured.mockRestore())
  for (let frame = 0; frame < 3; frame++) {
    stage.draw()
    stage.picker.pickSync(60, 50)
  }
  expect(measured).toHaveBeenCalledTimes(1)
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
  expect(listeners()).toBe(3)
  await (what === 'group' ? stage.update(null) : stage.update(scene, { layer: false }))
  expect(listeners()).toBe(0)
})

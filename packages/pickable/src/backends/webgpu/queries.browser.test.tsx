import benchArm from '@pickable/scenes/models/bench-arm.urdf?raw'
import { seededRandom } from '@pickable/scenes/seeded-random.ts'
import { OrbitControls } from '@react-three/drei'
import { Joint, JointDragging, JointGizmo, Pickable, PickBounds } from 'react-three-pickable'
import { createPicker, createPickingStore, registerPickable } from 'react-three-pickable/core'
import { Urdf } from 'react-three-pickable/urdf'
import { voxelAt, VoxelGrid, Voxels } from 'react-three-pickable/voxels'
import { webgpu } from 'react-three-pickable/webgpu'
import {
  DataTexture,
  MathUtils,
  Mesh,
  PerspectiveCamera,
  Raycaster,
  Scene,
  SphereGeometry,
  Vector2,
  Vector3,
} from 'three'
import {
  cameraFar,
  cameraNear,
  cameraProjectionMatrix,
  float,
  positionView,
  vec4,
  viewZToLogarithmicDepth,
} from 'three/tsl'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { MeshBasicNodeMaterial } from 'three/webgpu'
import { WEBGL, WEBGPU, WEBGPU_ON_WEBGL2 } from '../../testing/backends.ts'
import { testVoxelStyles } from '../../testing/contract/voxelStyles.tsx'
import { pixelsWhere } from '../../testing/frame.ts'
import { Card, instancedCards, Tile } from '../../testing/shapes.tsx'
import { captureLogs, FLAT_VIEW, frames, mount } from '../../testing/stage.tsx'

const canvas = FLAT_VIEW
const WHOLE = { x: 0, y: 0, width: 200, height: 160 }

const stack = (
  <>
    <Tile id="front" position-z={2} />
    <Pickable id="cards" indexed>
      <primitive object={instancedCards([0, 1, 2].map((at) => [at * 0.5, 0, -at]))} />
    </Pickable>
    <Tile id="aside" position={[-3.5, 2.5, 0]} />
  </>
)

it('leaves a WebGLRenderer under the same provider to its own backend', async () => {
  const stage = await mount(stack, { canvas, backend: { ...WEBGL, provider: { backend: webgpu } } })
  expect(stage.picker.pickSync(100, 80).id).toBe('front')
})

testVoxelStyles(WEBGPU)

describe.for([WEBGPU, WEBGPU_ON_WEBGL2])('on $name', (backend) => {
  const mounted = (scene, options) => mount(scene, { canvas, backend, ...options })

  it('answers every asynchronous query, and refuses to block', async () => {
    const { picker } = await mounted(stack)
    expect(() => picker.pickSync(100, 80)).toThrow(expect.objectContaining({ code: 'unsupported-renderer' }))
    expect([await picker.pick(76, 80), (await picker.pick(76, 80, { radius: 6 })).id]).toEqual([null, 'front'])
    expect((await picker.pickAll(110, 80)).map(({ id, index }) => `${id} ${index}`)).toEqual([
      'front undefined',
      'cards 0',
      'cards 1',
      'cards 2',
    ])
    expect(await picker.pickRect(WHOLE)).toEqual([{ id: 'front' }, { id: 'cards', indices: [1, 2] }, { id: 'aside' }])
    expect((await picker.pickRect(WHOLE, { includeHidden: true }))[1]).toEqual({ id: 'cards', indices: [0, 1, 2] })
    const topLeft = [
      [0, 0],
      [90, 0],
      [0, 90],
    ]
    expect(await picker.pickLasso(topLeft)).toEqual([{ id: 'aside' }])
  })

  it.for([
    ['standard depth', {}],
    ['logarithmic depth', { logarithmicDepthBuffer: true }],
    ['reversed depth', { reversedDepthBuffer: true }],
  ])('gives the point and the normal of a CPU ray in %s', async ([, gl]) => {
    const ball = new Mesh(new SphereGeometry(3, 8, 6))
    const stage = await mounted(
      <Pickable id="ball" position={[1, -0.5, 0]}>
        <primitive object={ball} />
      </Pickable>,
      { canvas: { camera: { position: [5, 4, 9], fov: 50, near: 0.01, far: 1000 }, gl }, height: 161 },
    )
    stage.three().camera.updateMatrixWorld()
    const plainCamera = stage.three().camera.clone()
    stage.draw()
    const raycaster = new Raycaster()
    const cast = (x, y) => {
      raycaster.setFromCamera(new Vector2(x / 100 - 1, 1 - y / 80.5), plainCamera)
      return raycaster.intersectObject(ball)[0]
    }
    const random = seededRandom(3)
    const spots = Array.from({ length: 60 }, () => [60 + random() * 90, 40 + random() * 90]).filter(([x, y]) =>
      [-1, 1].every((dx) =>
        [-1, 1].every((dy) => cast(x, y) && cast(x + dx, y + dy)?.faceIndex === cast(x, y).faceIndex),
      ),
    )
    expect(spots.length).toBeGreaterThan(20)
    for (const [at, hit] of (await Promise.all(spots.map((spot) => stage.picker.pick(...spot)))).entries()) {
      const expected = cast(...spots[at])
      expect(hit.point.distanceTo(expected.point) / expected.distance).toBeLessThan(0.001)
      expect(MathUtils.radToDeg(hit.normal.angleTo(expected.face.normal))).toBeLessThan(1)
    }
  })

  const clip = () => cameraProjectionMatrix.mul(vec4(positionView, 1))
  const depthAt = (z) => {
    const written = cameraProjectionMatrix.mul(vec4(0, 0, z, 1))
    return backend === WEBGPU ? written.z.div(written.w) : written.z.div(written.w).mul(0.5).add(0.5)
  }
  it.for([
    ['a vertex that is divided by w', () => ({ vertexNode: clip().div(clip().w) }), {}, 0],
    ['a vertex that is rescaled', () => ({ vertexNode: clip().mul(2.5) }), {}, 0],
    ['a vertex with a bias', () => ({ vertexNode: clip().sub(vec4(0, 0, 0.2, 0)) }), {}, 0],
    ['a depthNode', () => ({ depthNode: depthAt(-8) }), {}, 2],
    [
      'a logarithmic depthNode',
      () => ({ depthNode: viewZToLogarithmicDepth(float(-8), cameraNear, cameraFar) }),
      { logarithmicDepthBuffer: true },
      2,
    ],
  ])('puts the point where it is drawn by %s', async ([, nodes, gl, z]) => {
    const stage = await mounted(
      <Pickable id="card">
        <mesh material={new MeshBasicNodeMaterial(nodes())}>
          <planeGeometry args={[6, 6]} />
        </mesh>
      </Pickable>,
      { canvas: { camera: { position: [0, 0, 10], fov: 35, near: 1, far: 50 }, gl } },
    )
    const hit = await stage.picker.pick(...stage.project(0.6, -0.4, z))
    expect(hit.point.distanceTo(new Vector3(0.6, -0.4, z))).toBeLessThan(0.01)
  })

  it('picks by proxies, and draws their boxes', async () => {
    const logs = captureLogs()
    const stage = await mounted(
      <>
        <Pickable id="pair" proxy="bounds">
          <Card position-x={-2} size={[1, 1]} />
          <Card position-x={2} size={[1, 1]} />
        </Pickable>
        <Pickable id="ball" position-y={2.5} proxy={new Mesh(new SphereGeometry(1))} />
        <PickBounds color="blue" />
      </>,
    )
    const frame = stage.draw()
    expect(pixelsWhere(frame, (x, y) => frame.at(x, y)[2] > 200).length).toBeGreaterThan(150)
    const ids = await Promise.all([80, 30, 120].map(async (y) => (await stage.picker.pick(100, y))?.id))
    expect([ids, logs]).toEqual([['pair', 'ball', undefined], []])
  })

  it('follows real clicks, cycling, hover, context clicks, a marquee and a lasso', async () => {
    const onContextPick = vi.fn()
    const layer = { hover: true, dragSelect: 'rect', onContextPick }
    const stage = await mounted(stack, { layer })
    stage.draw()
    await stage.click(100, 80)
    expect(stage.ids()).toEqual(['front'])
    await stage.click(100, 80, 'Alt')
    expect(stage.store.getState().selection).toEqual([{ id: 'cards', indices: [0], activeIndex: 0 }])
    await commands.mouse([['move', ...stage.client(136, 80)]])
    await expect.poll(() => stage.store.getState().hovered).toEqual({ id: 'cards', index: 2 })
    await commands.mouse([['click', ...stage.client(30, 30), { button: 'right' }]])
    await stage.settle()
    expect(onContextPick.mock.calls.map(([{ hit }]) => hit.id)).toEqual(['aside'])
    await stage.drag([
      [4, 4],
      [95, 75],
    ])
    expect(stage.ids()).toEqual(['front', 'aside'])
    await stage.update(stack, { layer: { ...layer, dragSelect: 'lasso' } })
    await stage.drag([
      [4, 4],
      [90, 4],
      [4, 90],
    ])
    expect(stage.ids()).toEqual(['aside'])
  })

  it("gives fiber's handlers what is drawn, with exactEvents", async () => {
    const onClick = vi.fn()
    const material = new MeshBasicNodeMaterial({ vertexNode: clip().add(vec4(0.6, 0, 0, 0)) })
    const stage = await mounted(
      <mesh material={material} onClick={onClick}>
        <planeGeometry args={[2, 2]} />
      </mesh>,
      { layer: { exactEvents: true } },
    )
    stage.draw()
    for (const x of [100, 160]) {
      await commands.mouse([['move', ...stage.client(x, 80)]])
      await stage.picker.pick(x, 80)
      await frames(3)
      await stage.click(x, 80)
    }
    expect(onClick.mock.calls.map(([{ point }]) => Math.round(point.x))).toEqual([3])
  })

  it('drags a joint, holds the camera still, and shows its gizmo', async () => {
    const logs = captureLogs()
    const stage = await mounted(
      <>
        <Joint id="lever">
          <Card position-x={2.5} />
        </Joint>
        <JointDragging />
        <JointGizmo of="lever" />
        <OrbitControls enableDamping={false} />
      </>,
    )
    stage.draw()
    await stage.drag([
      [150, 80],
      [135, 45],
      [100, 30],
    ])
    await expect.poll(() => stage.store.getState().pose.lever).toBeCloseTo(Math.PI / 2, 1)
    const frame = stage.draw()
    expect(pixelsWhere(frame, (x, y) => frame.at(x, y)[1] > 60).length).toBeGreaterThan(100)
    expect([stage.three().camera.position.x, logs]).toEqual([0, []])
  })

  it('picks the links of a robot where a ray meets them', async () => {
    const stage = await mounted(<Urdf xml={benchArm} />, { canvas: { camera: { position: [0.9, 0.6, 0.9], fov: 60 } } })
    const frame = stage.draw()
    const { raycaster, camera, scene } = stage.three()
    const raysAt = ([x, y]) => {
      raycaster.setFromCamera(new Vector2((x + 0.5) / 100 - 1, 1 - (y + 0.5) / 80), camera)
      return raycaster.intersectObject(scene)
    }
    const rayHit = (pixel) => raysAt(pixel)[0]?.object
    const shown = pixelsWhere(frame, (x, y) => x % 4 === 0 && y % 4 === 0 && frame.at(x, y)[3] > 0).filter(([x, y]) =>
      [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ].every(([dx, dy]) => rayHit([x + dx / 2, y + dy / 2]) === rayHit([x, y])),
    )
    const hits = await Promise.all(shown.map(([x, y]) => stage.picker.pick(x + 0.5, y + 0.5)))
    expect(new Set(hits.map((hit) => hit.id)).size).toBeGreaterThan(2)
    // Some links have faces in the same plane, where either may be drawn.
    const isMet = (hit, at) =>
      raysAt(shown[at]).some((met) => met.object === hit.object && met.distance < raysAt(shown[at])[0].distance + 1e-4)
    expect(hits.filter((hit, at) => !isMet(hit, at))).toEqual([])
  })

  it("repeats a voxel atlas's tiles, and picks through its cut-outs", async () => {
    const logs = captureLogs()
    const texels = [
      [255, 0, 0, 255],
      [0, 0, 255, 255],
      [0, 255, 0, 255],
      [0, 0, 0, 0],
    ]
    const texture = Object.assign(new DataTexture(new Uint8Array(texels.flat()), 4, 1), { needsUpdate: true })
    const grid = new VoxelGrid()
    grid.fill([-3, -2, -1], [2, 1, -1], 1)
    grid.set(0, 0, 0, 2)
    const stage = await mounted(
      <>
        <ambientLight intensity={3} />
        <Voxels grid={grid} atlas={{ texture, columns: 2, rows: 1, blocks: { 2: { tile: 1, cutout: true } } }} />
      </>,
    )
    const frame = stage.draw()
    const strongest = (x) => frame.at(x, 70).indexOf(Math.max(...frame.at(x, 70).slice(0, 3)))
    expect([65, 75, 85, 95, 105, 115].map(strongest)).toEqual([0, 2, 0, 2, 1, 2])
    const cells = await Promise.all([105, 115].map(async (x) => voxelAt(await stage.picker.pick(x, 70)).cell))
    expect([cells, logs]).toEqual([
      [
        [0, 0, 0],
        [0, 0, -1],
      ],
      [],
    ])
  })

  it('works without React', async () => {
    const renderer = await backend.gl({}, 'never')({})
    onTestFinished(() => renderer.dispose())
    renderer.setSize(64, 64)
    const [scene, camera, store] = [new Scene(), new PerspectiveCamera(), createPickingStore()]
    const ball = new Mesh(new SphereGeometry()).translateZ(-5)
    registerPickable(store, ball, { id: 'ball' })
    const view = { renderer, layers: () => [{ scene: scene.add(ball), camera }] }
    expect(() => createPicker(store, view)).toThrow('{ backend: webgpu }')
    const picker = createPicker(store, view, { backend: webgpu })
    expect((await picker.pick(32, 32)).distance).toBeCloseTo(4, 1)
    const late = picker.pick(32, 32)
    picker.dispose()
    await expect(late).rejects.toMatchObject({ code: 'layer-gone' })
    await backend.expectNoErrors(renderer)
  })
})

import { Appearance, Joint, JointDragging, JointGizmo, Pickable, Section, XRPicking } from 'react-three-pickable'
import { BoxGeometry, Matrix4, Mesh, MeshBasicMaterial, Group, Plane, Ray, Raycaster, Vector3 } from 'three'
import { describe, expect, it, vi } from 'vitest'
import { WEBGPU_ON_WEBGL2 } from '../testing/backends.ts'
import { captureLogs, frames, mount } from '../testing/stage.tsx'
import { aim } from '../testing/xr.tsx'
import { Box, HANDS, mountPointers, SKY } from '../testing/xrPointers.tsx'

const [A, B, C] = [-0.7, 0, 0.7].map((x) => [x, 1.5, -2])
const row = (propsOf = () => ({})) =>
  Object.entries({ a: A, b: B, c: C }).map(([id, at]) => <Box key={id} id={id} at={at} {...propsOf(id)} />)
const rayFrom = (from, to) => new Ray(new Vector3(...from), new Vector3(...to).sub(new Vector3(...from)).normalize())
const apart = (point, to) => point.distanceTo(to.isVector3 ? to : new Vector3(...to))

describe('hover and select', () => {
  it.for(['controller', 'hand'])('work with two of a %s at once', async (kind) => {
    const logs = captureLogs()
    const heard = []
    const stage = await mountPointers(
      row((id) => ({
        onHoverStart: () => heard.push(`start ${id}`),
        onHoverEnd: () => heard.push(`end ${id}`),
        onPick: ({ nativeEvent }) =>
          heard.push(`${nativeEvent.inputSource.handedness} ${nativeEvent.pointerType} ${id}`),
      })),
      { strict: true },
    )
    const { left, right } = stage
    stage.device.primaryInputMode = kind
    await left.point(SKY)
    await right.point(SKY)
    await left.point(A)
    await right.point(B)
    expect(stage.hovered()).toBe('b')
    await right.point(SKY)
    expect(stage.hovered()).toBe('a')
    await left.click()
    expect(heard).toEqual(['start a', 'start b', 'end b', 'left xr a'])

    await left.point(SKY)
    await left.down()
    await right.click(B)
    await right.click(C)
    await right.click(A)
    await left.up()
    expect(stage.ids()).toEqual(['b', 'c'])
    await left.click()
    expect(stage.ids()).toEqual([])
    await stage.exit()
    expect([stage.hovered(), heard.at(-1), logs]).toEqual([undefined, 'end a', []])
  })

  it('take what was hovered as the trigger went down, with no blocking read', async () => {
    const stage = await mountPointers(row())
    const { right, device } = stage
    await right.point(A)
    const gl = stage.three().gl.getContext()
    const { readPixels } = gl
    const blocking = []
    // The stage reads the eyes as bytes.
    vi.spyOn(gl, 'readPixels').mockImplementation((...given) => {
      if (typeof given[6] !== 'number' && given[5] !== gl.UNSIGNED_BYTE) blocking.push(given)
      readPixels.apply(gl, given)
    })
    aim(device.controllers.right, HANDS.right, B)
    await right.down()
    await right.point(C)
    await right.up()
    expect([stage.ids(), stage.hovered(), blocking]).toEqual([['a'], 'c', []])
  })

  it('take the grip for a modifier, or alone for a context pick, and two presses for a double pick', async () => {
    const heard = []
    const note = (name) => (event) => heard.push(`${name} ${event.hit?.id}`)
    const layer = { hover: false, onContextPick: note('context'), onDoublePick: note('double') }
    const stage = await mountPointers(row(), { layer })
    const { right, device } = stage
    await right.click(A)
    await right.grip(true)
    await right.click(B)
    await right.grip(false)
    expect([stage.ids(), stage.hovered(), heard]).toEqual([['a', 'b'], undefined, []])
    await right.point(C)
    await right.grip(true)
    await right.grip(false)
    for (const isDown of [true, false, true, false]) await stage.press(device.controllers.right, isDown)
    await stage.rest()
    expect([stage.ids(), heard]).toEqual([['c'], ['context c', 'double c']])
  })

  it.for([
    ['transient-pointer', {}],
    ['screen', { mode: 'immersive-ar', xr: { mono: true } }],
  ])('work for a source of the kind "%s", which comes with its press', async ([kind, options]) => {
    const onContextPick = vi.fn()
    const stage = await mountPointers(
      row((id) => (id === 'c' ? { onContextPick } : {})),
      options,
    )
    const tap = async (at, during, types) => {
      const source = stage.transient(kind)
      await stage.right.point(at)
      await source.down()
      await during?.()
      await source.up(types)
    }
    await tap(A)
    expect([stage.ids(), stage.hovered()]).toEqual([['a'], undefined])
    await tap(B, undefined, ['selectend'])
    await tap(C, () => new Promise((resolve) => setTimeout(resolve, 550)))
    expect([stage.ids(), onContextPick.mock.calls.length]).toEqual([['a'], 1])
    await tap(B, () => stage.right.point(SKY))
    expect(stage.ids()).toEqual([kind === 'screen' ? 'a' : 'b'])
  })

  it('find what is drawn, from a moved origin, through the models of the controllers', async () => {
    const shifted = (shader) => {
      shader.vertexShader = shader.vertexShader.replace('#include <begin_vertex>', '$&\ntransformed.x += 0.7;')
    }
    const origin = new Group()
    origin.applyMatrix4(
      new Matrix4()
        .makeRotationY(1)
        .scale(new Vector3(2, 2, 2))
        .setPosition(30, 1, -4),
    )
    let hit
    const stage = await mountPointers(
      <primitive object={origin}>
        <Box id="a" at={A} />
        <Box id="hidden" at={[-0.3, 1.4, -1.2]} />
        <Appearance of={[{ id: 'hidden' }]} hidden />
        <Pickable id="shifted" position={B}>
          <mesh frustumCulled={false}>
            <boxGeometry args={[0.4, 0.4, 0.4]} />
            <meshBasicMaterial onBeforeCompile={shifted} />
          </mesh>
        </Pickable>
        <Box id="beyond" at={[0, 3.5, -8]} />
      </primitive>,
      { layer: { onHover: (one) => (hit = one) }, picking: { far: 10 } },
    )
    const { camera, gl } = stage.three()
    origin.add(camera)
    await stage.exit()
    for (const group of [0, 1].flatMap((at) => [gl.xr.getController(at), gl.xr.getControllerGrip(at)])) {
      const model = new Mesh(new BoxGeometry(0.1, 0.1, 0.1), new MeshBasicMaterial())
      model.position.z = -0.4
      origin.add(group.add(model))
    }
    await stage.enter()
    await stage.right.point(A)
    expect(hit.id).toBe('a')
    const { origin: from, direction } = rayFrom(HANDS.right, A).applyMatrix4(origin.matrixWorld)
    const [expected] = new Raycaster(from, direction).intersectObject(hit.object)
    expect(apart(hit.point, expected.point)).toBeLessThan(1e-4)
    const idsAt = []
    for (const at of [B, C, [0, 3.5, -8]]) idsAt.push(await stage.right.point(at).then(stage.hovered))
    expect(idsAt).toEqual([undefined, 'shifted', undefined])
  })

  it('select an instance and a cap, and read nothing of the objects beside the ray', async () => {
    const hits = []
    const place = (mesh) => [A, C].forEach((at, index) => mesh?.setMatrixAt(index, new Matrix4().setPosition(...at)))
    const stage = await mountPointers(
      <>
        <Pickable id="items" indexed>
          <instancedMesh ref={place} args={[undefined, undefined, 2]}>
            <boxGeometry args={[0.4, 0.4, 0.4]} />
            <meshBasicMaterial />
          </instancedMesh>
        </Pickable>
        <Box id="cut" at={B} />
        <Section of={[{ id: 'cut' }]} plane={new Plane(new Vector3(0, 0, -1), -2)} />
        <mesh name="aside" position={[0, 0.8, -2]}>
          <sphereGeometry args={[0.1]} />
        </mesh>
      </>,
      { layer: { onPick: ({ hit }) => hits.push(hit) } },
    )
    await stage.right.click(C)
    expect(stage.store.getState().selection).toMatchObject([{ id: 'items', indices: [1] }])
    await stage.right.click(B)
    expect(hits[1]).toMatchObject({ id: 'cut', cap: true })
    expect(apart(hits[1].point, B)).toBeLessThan(1e-4)

    const aside = stage.three().scene.getObjectByName('aside')
    let reads = 0
    const { geometry } = aside
    Object.defineProperty(aside, 'geometry', { get: () => (reads++, geometry), set() {} })
    await stage.step()
    const withPointers = reads
    for (const controller of Object.values(stage.device.controllers)) controller.connected = false
    await stage.step(2)
    reads = 0
    await stage.step()
    expect(withPointers).toBe(reads)
  })

  it("leave the page's mouse out until the session ends", async () => {
    const stage = await mountPointers(<Box id="wall" at={[0, 0, -32]} size={60} />, { picking: { far: 0.1 } })
    await stage.click(50, 80)
    await stage.rest()
    expect([stage.ids(), stage.hovered()]).toEqual([[], undefined])
    await stage.exit()
    await frames(3)
    await stage.click(60, 80)
    expect(stage.ids()).toEqual(['wall'])
  })

  it('work on WebGPURenderer', async () => {
    const stage = await mountPointers(row(), { backend: WEBGPU_ON_WEBGL2 })
    await stage.left.point(A)
    await stage.right.click(C)
    expect([stage.ids(), stage.hovered()]).toEqual([['c'], 'c'])
  })

  it('refuses a `far` that is no distance', async () => {
    captureLogs()
    await expect(mount(<XRPicking far={-1} />)).rejects.toThrow('`far` must be a number above 0, not -1')
  })
})

describe('a drag', () => {
  function draggable() {
    const heard = []
    const note = (id, name) => (event) => heard.push({ ...event, id, name })
    const scene = row((id) =>
      id === 'b' ? {} : { onDragStart: note(id, 'start'), onDrag: note(id, 'move'), onDragEnd: note(id, 'end') },
    )
    const named = (name) => heard.filter((one) => one.name === name)
    return { scene, named }
  }

  it('moves a Pickable in each hand, and only one hand has each', async () => {
    const { scene, named } = draggable()
    const stage = await mountPointers(scene)
    const { left, right } = stage
    await left.point(A)
    await left.down()
    await left.point(B)
    await right.point(A)
    await right.down()
    await right.point(SKY)
    await right.up()
    await right.point(C)
    await right.down()
    await right.point(SKY)
    await left.up()
    await right.up()
    expect(named('start').map(({ id }) => id)).toEqual(['a', 'c'])
    const [a, c] = named('end')
    expect([a.id, a.under.id, a.cancelled, c.id, c.under, stage.ids()]).toEqual(['a', 'b', false, 'c', null, []])
    expect(apart(a.ray.direction, rayFrom(HANDS.left, B).direction)).toBeLessThan(1e-5)
    expect(c.nativeEvent.inputSource.handedness).toBe('right')
    await left.click(A)
    expect([stage.ids(), named('start').length]).toEqual([['a'], 2])
  })

  it.for([
    ['its controller goes', ({ device }) => (device.controllers.left.connected = false)],
    ['a system menu opens', ({ device }) => device.updateVisibilityState('visible-blurred')],
    ['the session ends', (stage) => stage.exit()],
    [
      'XRPicking unmounts',
      (stage, scene) =>
        stage.update(
          <>
            {null}
            {scene}
          </>,
        ),
    ],
  ])('is cancelled when %s', async ([, end]) => {
    const { scene, named } = draggable()
    const stage = await mountPointers(scene)
    await stage.left.point(A)
    await stage.left.down()
    await stage.left.point(B)
    await end(stage, scene)
    if (stage.session()) await stage.step(3)
    expect([named('end').map(({ cancelled }) => cancelled), stage.hovered(), stage.ids()]).toEqual([
      [true],
      undefined,
      [],
    ])
  })

  // At this distance and in this view, a dial of 30 pixels is half a metre in radius.
  it.for([
    ['link', 0.6],
    ['dial', -0.5],
  ])('turns a joint by its %s, so that the held point stays on the ray', async ([, radius]) => {
    const onDragEnd = vi.fn()
    const stage = await mountPointers(
      <group position={B}>
        <JointDragging onDragEnd={onDragEnd} />
        <JointGizmo of="arm" radius={30} />
        <Joint id="arm" axis="z">
          <Box id="tip" at={[0.6, 0, -0.1]} size={0.2} />
        </Joint>
      </group>,
    )
    await stage.right.point([radius, 1.5, -2])
    await stage.right.down()
    for (const angle of [0.4, 1])
      await stage.right.point([radius * Math.cos(angle), 1.5 + radius * Math.sin(angle), -2])
    await stage.right.up()
    expect(onDragEnd).toHaveBeenCalledOnce()
    expect(onDragEnd.mock.calls[0][0].after.arm).toBeCloseTo(1, 3)
  })
})

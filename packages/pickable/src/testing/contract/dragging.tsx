import { CameraControls, Instance, Instances, OrbitControls } from '@react-three/drei'
import { useState } from 'react'
import { Pickable, pickDrop } from 'react-three-pickable'
import { createTestPointer } from 'react-three-pickable/testing'
import { Plane, Raycaster, Vector2, Vector3 } from 'three'
import { OrbitControls as ThreeOrbitControls } from 'three/addons/controls/OrbitControls.js'
import { describe, expect, it, vi } from 'vitest'
import { commands } from 'vitest/browser'
import { GestureQueue } from '../../core/input/GestureQueue.ts'
import { internalsOf } from '../../core/store/store.ts'
import { frames, mount } from '../stage.tsx'

const CAMERA = { position: [0, 6, 7], fov: 45 }
const PATIENCE = { timeout: 30_000, interval: 10 }

const DEVICES = {
  mouse: {
    down: (at) => commands.mouse([['move', ...at], ['down']]),
    move: (to) => commands.mouse([['move', ...to]]),
    up: () => commands.mouse([['up']]),
  },
  touch: {
    down: (at) => commands.touch([['start', [at]]]),
    move: (to) => commands.touch([['move', [to]]]),
    up: () => commands.touch([['end']]),
  },
  pen: {
    down: (at) => commands.pen([['move', ...at], ['down']]),
    move: (to) => commands.pen([['move', ...to]]),
    up: () => commands.pen([['up']]),
  },
}

/** Its middle stays on the point under the pointer, so it is always in the way of the next read. */
function Crate({ log, ...props }) {
  const [position, setPosition] = useState([-2, 0.5, 0])
  const hear = (name) => (event) => void log.push({ name, ...event })
  return (
    <Pickable
      id="crate"
      position={position}
      onPickDown={hear('down')}
      onPick={hear('pick')}
      onDragStart={hear('start')}
      onDrag={(event) => {
        hear('drag')(event)
        if (event.under) setPosition(event.under.point)
      }}
      onDragEnd={(event) => hear(event.cancelled ? 'cancel' : 'end')(event)}
      {...props}
    >
      <mesh name="crate">
        <boxGeometry />
        <meshBasicMaterial color="orange" />
      </mesh>
    </Pickable>
  )
}

function Ramp() {
  return (
    <Pickable id="ramp" position={[1.5, 0, 0]} rotation={[0.2, 0, 0.3]}>
      <mesh name="ramp">
        <boxGeometry args={[4, 0.5, 4]} />
        <meshBasicMaterial color="teal" />
      </mesh>
    </Pickable>
  )
}

/** three's own answer for a position on the page. */
function raycast(stage, { clientX, clientY }, name) {
  const { left, top } = stage.canvas.getBoundingClientRect()
  const { camera, scene } = stage.three()
  scene.updateMatrixWorld()
  const caster = new Raycaster()
  const pointer = new Vector2(((clientX - left) / stage.width) * 2 - 1, 1 - ((clientY - top) / stage.height) * 2)
  caster.setFromCamera(pointer, camera)
  return { ray: caster.ray, ...(name && caster.intersectObject(scene.getObjectByName(name))[0]) }
}

function expectNear(actual, expected) {
  expect(actual.distanceTo(expected)).toBeLessThan(0.01)
}

export function draggingContract(backend) {
  async function yard({ crate, controls = <OrbitControls makeDefault enableDamping={false} />, ...options } = {}) {
    const log = []
    const errors = []
    const stage = await mount(
      <>
        <Crate log={log} {...crate} />
        <Ramp />
        {controls}
      </>,
      { backend, canvas: { camera: CAMERA }, ...options, layer: { onError: (e) => errors.push(e), ...options.layer } },
    )
    stage.draw()
    const start = stage.three().camera.position.clone()
    return Object.assign(stage, {
      log,
      errors,
      at: (...world) => stage.client(...stage.project(...world).map(Math.round)),
      names: () => log.map(({ name }) => name).join(' '),
      heard: (names) => expect.poll(() => stage.names(), PATIENCE).toBe(names),
      /** A frame lets controls apply what they have seen. */
      cameraMoved: () => (stage.draw(0.5), stage.three().camera.position.distanceTo(start) > 1e-6),
    })
  }

  describe(`dragging on ${backend.name}`, () => {
    it.each(Object.keys(DEVICES))(
      'follows a %s over a slope and off it, ahead of the camera and the marquee, with no blocking read',
      async (pointerType) => {
        const device = DEVICES[pointerType]
        const stage = await yard({ layer: { dragSelect: 'rect', hover: true } })
        const gl = stage.three().gl.getContext()
        const readPixels = gl.readPixels && vi.spyOn(gl, 'readPixels')
        await device.down(stage.at(-2, 0.8, 0.5))
        await stage.heard('down')
        const grabbed = raycast(stage, stage.log[0].nativeEvent, 'crate')

        let names = 'down start'
        const [x, y] = stage.at(1.5, 0.25, 0)
        // The second stop is on the crate, where the first has put it.
        for (const stop of [
          [x, y],
          [x + 3, y - 2],
        ]) {
          await device.move(stop)
          await stage.heard((names += ' drag'))
          const { hit, under, ray, nativeEvent } = stage.log.at(-1)
          const expected = raycast(stage, nativeEvent, 'ramp')
          expect([hit.id, under.id, nativeEvent.pointerType]).toEqual(['crate', 'ramp', pointerType])
          expectNear(hit.point, grabbed.point)
          expectNear(under.point, expected.point)
          expectNear(under.normal, expected.face.normal.clone().transformDirection(expected.object.matrixWorld))
          expectNear(ray.at(10, new Vector3()), expected.ray.at(10, new Vector3()))
          await expect.poll(() => raycast(stage, nativeEvent, 'crate').distance).toBeLessThan(expected.distance)
        }
        expect(document.querySelector('.pickable-band')).toBeNull()

        if (pointerType === 'mouse') await commands.mouse([['wheel', 0, 200]])
        // Beyond the canvas's edge.
        await device.move(stage.client(stage.width + 40, 20))
        await stage.heard((names += ' drag'))
        await device.up()
        await stage.heard(`${names} end`)
        // WebGL waits when it reads into an array, and not when it reads into a buffer. WebGPU cannot wait.
        if (readPixels)
          expect(new Set(readPixels.mock.calls.map((call) => typeof call[6]))).toEqual(new Set(['number']))
        expect([stage.log.at(-1).under, stage.ids(), stage.cameraMoved(), stage.errors]).toEqual([null, [], false, []])
      },
    )

    it('is cancelled by Escape, which keeps the selection, and CameraControls still', async () => {
      const stage = await yard({ controls: <CameraControls makeDefault />, initial: { selection: [{ id: 'ramp' }] } })
      const { down, move, up } = DEVICES.mouse
      await down(stage.at(-2, 0.5, 0.5))
      await move(stage.at(1, 0, 0))
      await stage.heard('down start drag')
      await commands.mouse([['press', 'Escape']])
      await move(stage.at(2, 0, 1))
      await up()
      await stage.settle()
      expect([stage.names(), stage.ids(), stage.cameraMoved()]).toEqual(['down start drag cancel', ['ramp'], false])
    })

    it.each(['mouse', 'touch'])('leaves the camera a %s drag that is over before its pick', async (pointerType) => {
      const stage = await yard({ controls: null })
      const { camera } = stage.three()
      // three's own, which throw if they cannot release a pointer.
      const controls = new ThreeOrbitControls(camera, stage.canvas)
      const onEnd = vi.fn()
      controls.addEventListener('end', onEnd)
      const { promise, resolve } = Promise.withResolvers()
      // As a slow GPU would.
      void internalsOf(stage.store)
        .service(GestureQueue)
        .enqueue({ store: stage.store }, () => promise)
      const { down, move, up } = DEVICES[pointerType]
      await down(stage.client(20, 10))
      await move(stage.client(60, 10))
      await up()
      await DEVICES.mouse.move(stage.client(150, 10))
      resolve()
      await stage.settle()
      await DEVICES.mouse.move(stage.client(190, 10))
      // A drag by the view's height is a whole turn.
      expect(Math.atan2(camera.position.x, camera.position.z)).toBeCloseTo((-2 * Math.PI * 40) / stage.height)
      expect([stage.names(), onEnd.mock.calls.length, stage.errors]).toEqual(['', 1, []])
    })

    it('selects what is locked, and leaves its drag to the camera', async () => {
      const stage = await yard({ crate: { locked: true } })
      await stage.click(...stage.project(-2, 0.5, 0.5))
      expect([stage.names(), stage.ids()]).toEqual(['down pick', ['crate']])
      const { down, move, up } = DEVICES.mouse
      await down(stage.at(-2, 0.5, 0.5))
      await move(stage.at(1, 0, 0))
      await expect.poll(stage.cameraMoved, PATIENCE).toBe(true)
      await up()
      await stage.settle()
      expect(stage.names()).toBe('down pick down')
    })

    it('leaves the marquee the presses beside it, and those with its key', async () => {
      const stage = await yard({ layer: { dragSelect: 'rect' } })
      await stage.drag([[2, 2], stage.project(-2, 0.5, 0)])
      expect([stage.names(), stage.ids()]).toEqual(['', ['crate']])
      const keyed = await (stage.unmount(), yard({ layer: { dragSelect: 'rect', dragSelectKey: 'shift' } }))
      await keyed.drag([keyed.project(-2, 0.5, 0.5), keyed.project(2, 0, -1)], 'Shift')
      expect([keyed.names(), keyed.ids(), keyed.cameraMoved()]).toEqual(['down', ['crate', 'ramp'], false])
    })

    it('ignores only the instance that is dragged, in an orthographic view', async () => {
      const onDrag = vi.fn()
      const stage = await mount(
        <Pickable id="tiles" indexed onDrag={onDrag}>
          <Instances>
            <planeGeometry args={[3, 3]} />
            <meshBasicMaterial />
            <Instance position={[1, 0, -1]} />
            <Instance position={[0, 0, 0]} />
          </Instances>
        </Pickable>,
        { backend, canvas: { orthographic: true, camera: { zoom: 20, position: [0, 0, 50] } } },
      )
      stage.draw()
      await stage.drag([stage.project(-1, 0, 0), stage.project(1, 0.5, 0)])
      const { hit, under } = onDrag.mock.lastCall[0]
      expect([hit.index, under.index]).toEqual([1, 0])
      expectNear(under.point, new Vector3(1, 0.5, -1))
    })

    it('tells the handlers what a test pointer tells them', async () => {
      const summary = (stage) => [stage.ids(), stage.log.map(({ name, hit, under }) => [name, hit.path, under?.id])]
      const real = await yard()
      const { down, move, up } = DEVICES.mouse
      await real.click(...real.project(-2, 0.5, 0.5))
      await real.click(...real.project(2, 0, 0), 'Shift')
      await down(real.at(-2, 0.5, 0.5))
      await move(real.at(2, 0, 0))
      await up()
      await real.settle()
      const expected = summary(real)
      real.unmount()

      const scripted = await yard()
      const pointer = createTestPointer(scripted.store)
      await pointer.click('crate')
      await pointer.click('ramp', { shiftKey: true })
      await pointer.drag('crate', 'ramp')
      expect(summary(scripted)).toEqual(expected)
      expect(scripted.names()).toBe('down pick down start drag end')
    })

    it("takes the browser's own drop from a palette", async () => {
      const palette = (
        <div draggable style={{ width: 60, height: 30 }} onDragStart={(e) => e.dataTransfer.setData('text/plain', 'a')}>
          Lamp
        </div>
      )
      const stage = await yard({ panel: palette })
      const drops = []
      stage.canvas.addEventListener('dragover', (event) => event.preventDefault())
      stage.canvas.addEventListener('drop', async (event) => {
        event.preventDefault()
        drops.push([event, await pickDrop(stage.picker, event)])
      })
      for (const to of [stage.at(2, 0.3, 0), stage.at(-2, 0, 3)]) {
        await commands.mouse([['move', ...stage.client(20, stage.height + 10)], ['down'], ['move', ...to, 3], ['up']])
        await frames(1)
      }
      await expect.poll(() => drops.length, PATIENCE).toBe(2)
      const [[onRamp, first], [onGround, second]] = drops
      expect([first.hit.id, second.hit, second.normal.toArray()]).toEqual(['ramp', null, [0, 1, 0]])
      expectNear(first.point, raycast(stage, onRamp, 'ramp').point)
      const { ray } = raycast(stage, onGround)
      expectNear(second.point, ray.at(-ray.origin.y / ray.direction.y, new Vector3()))

      const wall = await pickDrop(stage.picker, onRamp, {
        plane: new Plane(new Vector3(0, 0, -1), -3),
        ignore: [{ id: 'ramp' }],
      })
      expect([wall.hit, wall.point.z, wall.normal.z]).toEqual([null, expect.closeTo(-3), 1])
      expect(await pickDrop(stage.picker, onGround, { plane: null })).toBeNull()
      const [clientX, clientY] = stage.client(stage.width + 5, stage.height - 5)
      expect(await pickDrop(stage.picker, { clientX, clientY })).toBeNull()
      await expect(pickDrop(stage.picker, onRamp, { plane: 'ground' })).rejects.toThrow('`plane` is a THREE.Plane')
      await expect(pickDrop(stage.picker, {})).rejects.toThrow('clientX and clientY')
      await expect(pickDrop(onRamp)).rejects.toThrow('takes a picker first')
    })
  })
}

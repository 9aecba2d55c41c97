import { Hud } from '@react-three/drei'
import { useThree } from '@react-three/fiber'
import { XR, XROrigin } from '@react-three/xr'
import { useLayoutEffect } from 'react'
import {
  anchorOf,
  Appearance,
  frameSelection,
  IdBufferView,
  Outline,
  Pickable,
  Pin,
  Section,
} from 'react-three-pickable'
import { Euler, Matrix4, Plane, Quaternion, Ray, Raycaster, Vector2, Vector3 } from 'three'
import { describe, expect, it } from 'vitest'
import { internalsOf } from '../../core/store/store.ts'
import { PickingLayers } from '../../core/picking/PickingLayers.ts'
import { outlineFaults } from '../dilation.ts'
import { changedPixels, pixelsWhere, sameColor } from '../frame.ts'
import { anyAround } from '../oracle.ts'
import { captureLogs, mount } from '../stage.tsx'
import { aim, mountXR, offlineXRStore } from '../xr.tsx'

const EYE = { width: 96, height: 80 }
const ORIGIN = { position: [5, -1, 3], rotation: [0, 0.4, 0], scale: 2 }
const matrixOf = ({ position, rotation, scale }) =>
  new Matrix4().compose(
    new Vector3(...position),
    new Quaternion().setFromEuler(new Euler(...rotation)),
    new Vector3().setScalar(scale),
  )
const NO_RAYS = { controller: false, hand: false }
const BALL = [{ id: 'ball' }]
const CAP = '#00ffff'
const RED = [255, 0, 0, 255]
const ORANGE = [255, 128, 0, 255]

function Thing({ id, color, position, children = <sphereGeometry args={[0.3]} /> }) {
  return (
    <Pickable id={id}>
      <mesh name={id} position={position}>
        {children}
        <meshBasicMaterial color={color} />
      </mesh>
    </Pickable>
  )
}

/** In front of `ORIGIN`. The post hides a part of the ball. */
function Room({ children }) {
  return (
    <>
      <group {...ORIGIN}>
        <Thing id="ball" color="#ff0000" position={[-0.3, 1.75, -1.4]} />
        <Thing id="other" color="#00ff00" position={[0.5, 1.3, -1.6]} />
        <Thing id="post" color="#0000ff" position={[-0.02, 1.6, -1]}>
          <boxGeometry args={[0.16, 1, 0.05]} />
        </Thing>
        {children}
      </group>
    </>
  )
}

/** An origin without @react-three/xr: three takes the parent of the app's camera. */
function Rig(origin) {
  const { camera, scene } = useThree()
  useLayoutEffect(() => void scene.getObjectByName('rig').add(camera), [camera, scene])
  return <group name="rig" {...origin} />
}

/** Pixels that differ by more than rounding does. */
const differing = (one, other) =>
  changedPixels(one, other).filter(([x, y]) =>
    one.at(x, y).some((value, at) => Math.abs(value - other.at(x, y)[at]) > 2),
  )

const SESSIONS = [
  { name: 'a framebuffer' },
  { name: 'a multisampled framebuffer', antialias: true },
  { name: 'a projection layer', projectionLayer: true },
  { name: 'a multisampled projection layer', projectionLayer: true, antialias: true },
  { name: 'a multisampled projection layer without depth', projectionLayer: 'without depth', antialias: true },
  { name: "a phone's one view", mono: true, mode: 'immersive-ar' },
  { name: 'a framebuffer, without @react-three/xr', rig: true },
]

/** The picture and the queries in a WebXR session. `effect` is an image effect that depends on where a pixel is. */
export function testHeadset(backend, effect) {
  /** Enters a session at `ORIGIN`. `show` changes the scene, or the origin. */
  async function enter(scene, { antialias = false, rig = false, mode, ...xr } = {}) {
    const store = offlineXRStore(NO_RAYS)
    const around = (inner, origin = ORIGIN) =>
      rig ? (
        <>
          <Rig {...origin} />
          {inner}
        </>
      ) : (
        <XR store={store}>
          <XROrigin {...origin} />
          {inner}
        </XR>
      )
    const options = { backend, initial: { selection: BALL }, canvas: { gl: { antialias } } }
    const stage = await mountXR(around(scene), { ...options, xr: { eye: EYE, ...xr } })
    await stage.enter(mode)
    aim(stage.device, [0.1, 1.5, 0.1], [0, 1.6, -1.5])
    return Object.assign(stage, {
      show: (next, origin) => stage.update(around(next, origin)),
      /** The same scene on a page, through a camera that stands where each eye does. */
      async onPage(same, origin = ORIGIN) {
        const page = await mount(same, { ...options, ...EYE })
        return stage.eyeCameras(matrixOf(origin)).map((camera) => {
          page.three().set({ camera })
          return page.draw()
        })
      },
    })
  }

  /** Shaders are compiled in the background, so a line may come some frames late. */
  async function expectEyes(stage, expected, most = 0) {
    const faults = async () => (await stage.step()).map((eye, at) => differing(eye, expected[at]).length)
    await expect.poll(async () => Math.max(...(await faults())), { timeout: 10_000 }).toBeLessThanOrEqual(most)
  }

  describe.for(SESSIONS)('in $name', (session) => {
    it('outlines the silhouette that each eye sees, as the origin moves', async () => {
      const logs = captureLogs()
      const alone = (
        <group {...ORIGIN}>
          <Thing id="ball" color="#ff0000" position={[-0.3, 1.75, -1.4]} />
        </group>
      )
      const scene = (outline) => (
        <>
          <color attach="background" args={['#000000']} />
          {alone}
          {outline}
        </>
      )
      const stage = await enter(scene(), session)
      for (const origin of [ORIGIN, { position: [4.5, 1, 2], rotation: [0, 0.2, 0.1], scale: 1 }]) {
        await stage.show(scene(), origin)
        const plain = await stage.step()
        await stage.show(scene(<Outline color="#ff8000" activeColor="#ff8000" width={4} />), origin)
        const faults = async () =>
          (await stage.step()).flatMap((after, at) => {
            const before = plain[at]
            const inside = (x, y) => sameColor(before.at(x, y), RED)
            const isMixed = (x, y) => before.at(x, y)[0] > 0 && anyAround(before, x, y, (...near) => !inside(...near))
            const blended = (x, y) => !!session.antialias && isMixed(x, y)
            return outlineFaults({ before, after, inside, blended, width: 4, color: ORANGE })
          })
        await expect.poll(faults, { timeout: 10_000 }).toEqual([])
      }
      expect(logs).toEqual([])
    })

    it('shows hidden lines, Appearances and an image effect in each eye as a page does', async () => {
      const logs = captureLogs()
      const scene = (
        <Room>
          <Outline color="#ff8000" width={3} fill={0.2} order={-1} />
          {effect}
          <Outline of={[{ id: 'other' }]} color="#ffffff" hidden="hide" />
          <Appearance of={[{ id: 'other' }]} color="#4080c0" opacity={0.7} />
        </Room>
      )
      const stage = await enter(scene, session)
      // A multisampled page takes the depth of samples, which may move the end of a hidden line by a pixel.
      await expectEyes(stage, await stage.onPage(scene), session.antialias ? 30 : 0)
      expect(logs).toEqual([])
    })

    it('cuts and caps a solid in each eye, as if it had been modelled so', async () => {
      const logs = captureLogs()
      // The cut takes away the right of a box, and so opens it to the eyes.
      const block = (width) => (
        <group {...ORIGIN}>
          <Pickable id="ball">
            <mesh position={[-0.7 + width / 2, 1.4, -1]}>
              <boxGeometry args={[width, 0.5, 0.6]} />
              {[0, 1, 2, 3, 4, 5].map((side) => (
                <meshBasicMaterial
                  key={side}
                  attach={`material-${side}`}
                  color={width < 1 && side === 0 ? CAP : 'red'}
                />
              ))}
            </mesh>
          </Pickable>
          <Outline width={3} />
        </group>
      )
      const plane = new Plane(new Vector3(-1, 0, 0), -0.3).applyMatrix4(matrixOf(ORIGIN))
      const stage = await enter(block(0.4), session)
      const modelled = await stage.onPage(block(0.4))
      expect(
        pixelsWhere(modelled[0], (x, y) => modelled[0].at(x, y).join() === '0,255,255,255').length,
      ).toBeGreaterThan(50)
      await stage.show(
        <>
          {block(1.4)}
          <Section plane={plane} caps={CAP} />
        </>,
      )
      // A shader cuts whole pixels, where an edge is multisampled.
      await expectEyes(stage, modelled, session.antialias ? 20 : 0)
      const [from, to] = [new Vector3(1, 1, 0), new Vector3(-0.3, 1.4, -1)].map((one) =>
        one.applyMatrix4(matrixOf(ORIGIN)),
      )
      const hit = await stage.picker.pickRay(new Ray(from, to.clone().sub(from).normalize()))
      expect(hit).toMatchObject({ id: 'ball', cap: true })
      expect(hit.point.distanceTo(to)).toBeLessThan(1e-3)
      expect(logs).toEqual([])
    })

    it('answers queries during a frame and between frames, and changes neither eye', async () => {
      const stage = await enter(<Room />, session)
      const before = await stage.step()
      const { scene } = stage.three()
      const things = ['ball', 'other', 'post'].map((name) => scene.getObjectByName(name))
      const hand = new Vector3(0.9, 1, -0.2).applyMatrix4(matrixOf(ORIGIN))
      for (const thing of things) {
        const ray = new Ray(hand, thing.getWorldPosition(new Vector3()).sub(hand).normalize())
        const [first] = new Raycaster(ray.origin, ray.direction).intersectObjects(things)
        for (const hit of [await stage.inFrame(() => stage.picker.pickRay(ray)), await stage.picker.pickRay(ray)]) {
          expect(hit.id).toBe(first.object.name)
          expect(hit.point.distanceTo(first.point)).toBeLessThan(1e-3)
        }
      }
      // Positions are on the canvas, as if the session's image were stretched over it.
      const cameras = stage.eyeCameras(matrixOf(ORIGIN))
      for (const [at, camera] of cameras.entries()) {
        const { x, y } = things[1].getWorldPosition(new Vector3()).project(camera)
        const place = [((at + (1 + x) / 2) / cameras.length) * stage.width, ((1 - y) / 2) * stage.height]
        const raycaster = new Raycaster()
        raycaster.setFromCamera(new Vector2(x, y), camera)
        const hit = await stage.picker.pick(...place)
        expect(hit.id).toBe('other')
        expect(hit.point.distanceTo(raycaster.intersectObjects(things)[0].point)).toBeLessThan(0.05)
        expect(stage.picker.rayAt(...place).direction.angleTo(raycaster.ray.direction)).toBeLessThan(1e-4)
      }
      const all = await stage.picker.pickRect({ x: 0, y: 0, width: stage.width, height: stage.height })
      expect(all.map(({ id }) => id).toSorted()).toEqual(['ball', 'other', 'post'])
      await expectEyes(stage, before)
    })
  })

  it('gives a flat tint exactly its colour', async () => {
    const stage = await enter(
      <Room>
        <Appearance color="#4080c0" />
      </Room>,
    )
    const plain = await stage.onPage(<Room />)
    for (const [at, eye] of (await stage.step()).entries()) {
      const ball = pixelsWhere(eye, (x, y) => sameColor(plain[at].at(x, y), RED))
      expect(new Set(ball.map((pixel) => eye.at(...pixel).join()))).toEqual(new Set(['64,128,192,255']))
    }
  })

  it('shows the ID buffer in each eye', async () => {
    const scene = (
      <Room>
        <IdBufferView show="normal" />
      </Room>
    )
    const stage = await enter(scene)
    await expectEyes(stage, await stage.onPage(scene))
  })

  it('keeps a record of the frame, which answers for where things were shown', async () => {
    const stage = await enter(<Room />)
    const [left] = await stage.step()
    const red = pixelsWhere(left, (x, y) => sameColor(left.at(x, y), RED))
    const [x, y] = red[0].map((_, axis) => red.reduce((sum, pixel) => sum + pixel[axis], 0) / red.length)
    const place = [(x / EYE.width / 2) * stage.width, (y / EYE.height) * stage.height]
    stage.three().scene.getObjectByName('ball').position.y = 50
    const [[, { picker }]] = internalsOf(stage.store).service(PickingLayers).mounted
    expect(await stage.picker.pick(...place)).toBe(null)
    expect((await picker.find(...place, { asShown: true })).hit.id).toBe('ball')
  })

  it('says that a point is visible when either eye sees it, and shows a Pin there', async () => {
    const stage = await enter(<Room />)
    await stage.step()
    const things = ['ball', 'other', 'post'].map((name) => stage.three().scene.getObjectByName(name))
    const eyes = stage.eyeCameras(matrixOf(ORIGIN)).map(({ position }) => position)
    // Behind the post, from its middle to past its side.
    const points = [-0.4, -1.03, -2].map((x) => new Vector3(x, 1, -6).applyMatrix4(matrixOf(ORIGIN)))
    const sees = (eye, point) =>
      new Raycaster(eye, point.clone().sub(eye).normalize(), 0, eye.distanceTo(point)).intersectObjects(things)
        .length === 0
    const seeing = points.map((point) => eyes.filter((eye) => sees(eye, point)).length)
    expect(new Set(seeing)).toEqual(new Set([0, 1, 2]))
    expect(await stage.picker.areVisible(points)).toEqual(seeing.map((count) => count > 0))
    const ray = new Ray(eyes[0], things[1].getWorldPosition(new Vector3()).sub(eyes[0]).normalize())
    const anchor = anchorOf(await stage.picker.pickRay(ray))
    let isVisible
    await stage.show(
      <Room>
        <Pin at={anchor}>{(visible) => void (isVisible = visible)}</Pin>
      </Room>,
    )
    const afterFrame = () => stage.step().then(() => isVisible)
    await expect.poll(afterFrame, { timeout: 10_000 }).toBe(true)
    aim(stage.device, [1, 1.3, -4], [0.5, 1.3, -1.6])
    await expect.poll(afterFrame, { timeout: 10_000 }).toBe(false)
  })

  it('outlines a scene and a Hud over it, each from its own origin', async () => {
    const scene = (outline) => (
      <Room>
        {outline}
        <Hud>
          <Thing id="badge" color="#ffff00" position={[0.9, 2.2, -2]} />
        </Hud>
      </Room>
    )
    const stage = await enter(scene())
    const plain = await stage.step(2)
    await stage.show(
      scene(
        <Outline
          of={[{ id: 'badge' }, { id: 'other' }]}
          color="#ff8000"
          activeColor="#ff8000"
          width={3}
          hidden="show"
        />,
      ),
    )
    const faults = async () =>
      (await stage.step()).flatMap((after, at) => {
        const inside = (x, y) => plain[at].at(x, y)[1] === 255
        return outlineFaults({ before: plain[at], after, inside, width: 3, color: ORANGE })
      })
    expect(pixelsWhere(plain[0], (x, y) => sameColor(plain[0].at(x, y), [255, 255, 0, 255]))).not.toEqual([])
    await expect.poll(faults, { timeout: 10_000 }).toEqual([])
  })

  it.for([false, true])('leaves the page as it was, each time: projection layer %s', async (projectionLayer) => {
    const logs = captureLogs()
    const scene = (
      <XR store={offlineXRStore(NO_RAYS)}>
        <XROrigin {...ORIGIN} />
        <Room>
          <Outline />
          <Appearance of={[{ id: 'other' }]} color="#4080c0" />
          {effect}
        </Room>
      </XR>
    )
    const canvas = { dpr: 2, camera: { position: [6, 3, 5] } }
    const stage = await mountXR(scene, { backend, canvas, initial: { selection: BALL }, xr: { projectionLayer } })
    const ball = stage.three().scene.getObjectByName('ball').getWorldPosition(new Vector3())
    stage.three().camera.lookAt(ball)
    stage.three().setFrameloop('never')
    const before = stage.draw()
    const place = stage.project(...ball)
    const visits = []
    for (let visit = 0; visit < 2; visit++) {
      stage.three().setFrameloop('demand')
      await stage.enter()
      visits.push(await stage.step())
      expect(stage.shown().data.some(Boolean), 'the canvas is painted on').toBe(false)
      stage.three().setFrameloop('never')
      await stage.exit()
      // Before the page has drawn again.
      expect((await stage.picker.pick(...place)).id).toBe('ball')
      expect(changedPixels(stage.draw(), before)).toEqual([])
    }
    expect(visits[1]).toEqual(visits[0].map((eye) => ({ ...eye, at: expect.anything() })))
    expect(logs).toEqual([])
  })

  it('says that frameSelection cannot move a headset, and frames again after the session', async () => {
    const logs = captureLogs()
    const stage = await enter(<Room />)
    const before = await stage.step()
    expect(frameSelection(stage.store)).toBe(false)
    expect(logs).toEqual([expect.stringContaining('frameSelection() cannot move a headset')])
    await expectEyes(stage, before)
    await stage.exit()
    expect(frameSelection(stage.store)).toBe(true)
  })
}

import { createXRStore } from '@react-three/xr'
import { metaQuest3, P_DEVICE, P_SESSION, XRDevice, XRFrame, XRViewerPose } from 'iwer'
import { Matrix4, PerspectiveCamera, Quaternion, Vector3 } from 'three'
import { onTestFinished, vi } from 'vitest'
import { frameOf } from './frame.ts'
import { mount } from './stage.tsx'
import { layerClasses } from './xrLayers.ts'

// A test that uses this changes its page, so its file is named `…InXR.browser.test.tsx` and gets a page of its own.

const UP = new Vector3(0, 1, 0)
const IPD = 0.064
const nextTask = () => new Promise((resolve) => setTimeout(resolve))

const TRIGGER = { type: 'trigger', gamepadIndices: { button: 0 }, visualResponses: {} }
const LAYOUT = { selectComponentId: 'trigger', components: { trigger: TRIGGER }, assetPath: 'none.glb' }
const PROFILES = {
  'profilesList.json': { 'generic-trigger': { path: 'profile.json' } },
  'profile.json': { profileId: 'generic-trigger', layouts: { 'left-right-none': LAYOUT } },
}

/** A store for `<XR>` from @react-three/xr that fetches nothing: it has no models, and its one profile is made here. */
export function offlineXRStore(options = {}) {
  const baseAssetPath = `${location.origin}/xr-profiles/`
  const { fetch } = window
  const spy = vi.spyOn(window, 'fetch').mockImplementation(async (url, ...rest) => {
    const profile = PROFILES[String(url).replace(baseAssetPath, '')]
    return profile ? Response.json(profile) : fetch(url, ...rest)
  })
  const bare = { controller: { model: false }, hand: { model: false } }
  const store = createXRStore({ emulate: false, offerSession: false, baseAssetPath, ...bare, ...options })
  onTestFinished(() => {
    store.destroy()
    spy.mockRestore()
  })
  return store
}

/** Puts the headset, a controller or a hand at `from`, pointing at `to`. Both are in the origin's space. */
export function aim(tracked, from, to) {
  const turn = new Matrix4().lookAt(new Vector3(...from), new Vector3(...to), UP)
  tracked.position.set(...from)
  tracked.quaternion.set(...new Quaternion().setFromRotationMatrix(turn).toArray())
}

/** As in a headset, each eye sees further to its own side. */
function projectionOf(side, { width, height }, near, far) {
  const [across, up] = [near * 0.8, (near * 0.8 * height) / width]
  const shift = { left: -0.15, right: 0.15, none: 0 }[side] * near
  return new Matrix4().makePerspective(shift - across, shift + across, up, -up, near, far)
}

function installDevice({ eye, sides, projectionLayer }) {
  const device = new XRDevice(metaQuest3, { stereoEnabled: true, ipd: IPD })
  device.installRuntime({ forceInstall: true })
  Object.assign(globalThis, layerClasses(eye, sides.length, projectionLayer))
  // iwer would move the canvas, and stretch it over the window.
  device[P_DEVICE].onBaseLayerSet = () => {}
  const { getViewerPose } = XRFrame.prototype
  const spy = vi.spyOn(XRFrame.prototype, 'getViewerPose').mockImplementation(function (space) {
    const { transform, views } = getViewerPose.call(this, space)
    return new XRViewerPose(transform, views.slice(0, sides.length), false)
  })
  onTestFinished(() => {
    spy.mockRestore()
    device.uninstallRuntime()
  })
  return device
}

/** fiber gives its frames to a method that a WebGPURenderer's XR manager lacks. The manual has the same lines. */
function lendAnimationLoop(renderer) {
  let onFrame = null
  renderer.setAnimationLoop((time, frame) => onFrame?.(time, frame))
  Object.assign(renderer.xr, { setAnimationLoop: (callback) => (onFrame = callback) })
}

function cropped(data, fullWidth, left, { width, height }) {
  const part = new Uint8Array(width * height * 4)
  for (let row = 0; row < height; row++) {
    const start = (row * fullWidth + left) * 4
    part.set(data.subarray(start, start + width * 4), row * width * 4)
  }
  return frameOf(width, height, part)
}

/**
 * As `mount`, on a page with an emulated headset, which starts at (0, 1.6, 0) and looks down -z. Frames of the session
 * run only in `step()`. `options.xr` may hold:
 *
 * - `eye`: the size of an eye in pixels
 * - `mono`: there is one view, as on a phone
 * - `projectionLayer`: `true` or `'without depth'`. By default the session has a framebuffer instead
 */
export async function mountXR(scene, { xr = {}, ...options } = {}) {
  const { eye = { width: 96, height: 80 }, mono = false, projectionLayer = false } = xr
  const sides = mono ? ['left'] : ['left', 'right']
  const device = installDevice({ eye, sides, projectionLayer })
  // fiber draws no frame of a session when this is "never".
  const stage = await mount(scene, { ...options, canvas: { frameloop: 'demand', ...options.canvas } })
  const manager = stage.three().gl.xr
  if (!manager.setAnimationLoop) lendAnimationLoop(stage.three().gl)
  let session = null

  /** Runs so many frames of the session, each in a task of its own. Returns the eyes of the last, left first. */
  async function step(count = 1) {
    let data
    for (let frame = 0; frame < count; frame++) {
      await nextTask()
      const own = session[P_SESSION]
      const layer = own.projectionLayer ?? (own.pendingRenderState ?? own.renderState).baseLayer
      layer.open()
      own.onDeviceFrame()
      cancelAnimationFrame(own.deviceFrameHandle)
      data = layer.close()
    }
    return sides.map((_, at) => cropped(data, eye.width * sides.length, at * eye.width, eye))
  }

  async function exit() {
    const ending = session
    session = null
    await ending?.end()
    await nextTask()
  }
  onTestFinished(exit)

  return Object.assign(stage, {
    /** iwer's XRDevice: the headset, with `controllers.left`, `hands.right`, `primaryInputMode` and so on. */
    device,
    session: () => session,
    step,
    exit,
    /** Starts a session, and runs it until the camera's near and far planes have reached it. Returns the eyes. */
    async enter(mode = 'immersive-vr') {
      const features = { requiredFeatures: ['local-floor'], optionalFeatures: ['hand-tracking'] }
      session = await navigator.xr.requestSession(mode, features)
      const own = session[P_SESSION]
      cancelAnimationFrame(own.deviceFrameHandle)
      own.getProjectionMatrix = (side) => {
        const { depthNear, depthFar } = session.renderState
        return projectionOf(mono ? 'none' : side, eye, depthNear, depthFar).elements
      }
      await manager.setSession(session)
      return step(2)
    },
    /** Calls back in a frame of the session, after the app has drawn it, with the XRFrame. Returns the result. */
    async inFrame(work) {
      const result = new Promise((resolve, reject) =>
        session.requestAnimationFrame((_, frame) => void (async () => work(frame))().then(resolve, reject)),
      )
      result.catch(() => {})
      await step()
      return result
    },
    /** Pulls or lets go of a controller's trigger, or a hand's pinch, and runs a frame. */
    press(input, isDown = true) {
      if (input.updatePinchValue) input.updatePinchValue(Number(isDown))
      else input.updateButtonValue('trigger', Number(isDown))
      return step()
    },
    /** A plain camera for each eye, worked out without three's XR code. `origin` is the origin's world matrix. */
    eyeCameras(origin = new Matrix4()) {
      const { depthNear, depthFar } = session.renderState
      const turn = new Quaternion(...device.quaternion.quat)
      const head = new Matrix4().compose(new Vector3(...device.position.vec3), turn, new Vector3(1, 1, 1))
      return sides.map((side) => {
        const camera = Object.assign(new PerspectiveCamera(50, 1, depthNear, depthFar), { manual: true })
        const offset = new Matrix4().makeTranslation(side === 'left' ? -IPD / 2 : IPD / 2, 0, 0)
        camera.applyMatrix4(origin.clone().multiply(head).multiply(offset))
        camera.updateMatrixWorld()
        camera.projectionMatrix.copy(projectionOf(mono ? 'none' : side, eye, depthNear, depthFar))
        camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert()
        return camera
      })
    },
  })
}

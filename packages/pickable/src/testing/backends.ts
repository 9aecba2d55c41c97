import { webgpu } from 'react-three-pickable/webgpu'
import { Fn, positionLocal, positionWorld, reference, uniform, vec3 } from 'three/tsl'
import { MeshBasicNodeMaterial, PointsNodeMaterial, QuadMesh, WebGPURenderer } from 'three/webgpu'
import { expect } from 'vitest'
import { copyFrame, readFrame } from './frame.ts'
import { expectNoGlError } from './webglBackend.ts'

export { WEBGL } from './webglBackend.ts'

const errorsOf = new WeakMap()

/** three builds pipelines inside error scopes, whose errors never reach the device's event. */
function collectErrors(device) {
  const errors = []
  device.addEventListener('uncapturederror', ({ error }) => errors.push(error))
  const pop = device.popErrorScope.bind(device)
  device.popErrorScope = () => {
    const popped = pop()
    errors.push(popped.catch(() => null))
    return popped
  }
  errorsOf.set(device, errors)
}

/** WebKit invalidates a pass whose viewport reaches outside its attachments. Chromium does not, so it is made to. */
function imposeWebKitViewports(device) {
  const after = (owner, name, then) => {
    const own = owner[name].bind(owner)
    owner[name] = (...given) => {
      const result = own(...given)
      then(result, ...given)
      return result
    }
  }
  const textureOf = new WeakMap()
  after(device, 'createTexture', (texture) => after(texture, 'createView', (view) => textureOf.set(view, texture)))
  after(device, 'createCommandEncoder', (encoder) =>
    after(encoder, 'beginRenderPass', (pass, { colorAttachments }) => {
      const texture = textureOf.get(colorAttachments[0]?.view)
      after(pass, 'setViewport', (_, x, y, width, height) => {
        const isOutside = texture && (x < 0 || y < 0 || x + width > texture.width || y + height > texture.height)
        if (isOutside) pass.setScissorRect(0, 0, texture.width + 1, 1)
      })
    }),
  )
}

async function compatibilityDevice() {
  const device = await (await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' })).requestDevice()
  expect(device.features.has('core-features-and-limits'), 'has core features').toBe(false)
  return device
}

/** All renderers share this camera. One with reversed depth leaves it reversed, and later ones then draw nothing. */
function resetQuadCamera() {
  const { camera } = new QuadMesh()
  camera._reversedDepth = false
  camera.updateProjectionMatrix()
}

function rendererFactory(forceWebGL, makeDevice) {
  return (parameters, frameloop) => async (props) => {
    resetQuadCamera()
    const renderer = new WebGPURenderer({ ...props, ...parameters, forceWebGL, device: await makeDevice?.() })
    await renderer.init()
    // three falls back to WebGL2 with only a warning.
    expect(renderer.backend.isWebGPUBackend === true, 'runs on WebGPU').toBe(!forceWebGL)
    if (!forceWebGL) for (const watch of [collectErrors, imposeWebKitViewports]) watch(renderer.backend.device)
    if (frameloop === 'never') {
      // Frames go on being counted, as in an app, but time passes only in `draw(seconds)`.
      renderer.frameAutoUpdate = false
      await renderer.setAnimationLoop(() => renderer.updateFrame(0))
    }
    return renderer
  }
}

const NODE_RENDERER = {
  provider: { backend: webgpu },
  startFrame: (renderer, seconds) => renderer.updateFrame(seconds),
  bending(parameters, amount = { value: 1 }) {
    const { x, y } = positionLocal
    const bend = vec3(y.mul(y).mul(0.2), 0, x.mul(y).mul(0.3)).mul(reference('value', 'float', amount))
    return new MeshBasicNodeMaterial({ ...parameters, positionNode: positionLocal.add(bend) })
  },
  bendingPoints: () => new PointsNodeMaterial({ positionNode: NODE_RENDERER.bending().positionNode }),
  /** A `positionNode` gets the vertex after its instance's matrix has placed it. */
  bendsAfterInstancing: true,
  shifting: (parameters, offset) =>
    new MeshBasicNodeMaterial({ ...parameters, positionNode: Fn(() => positionLocal.add(uniform(offset)))() }),
  clip(material, { normal, constant }) {
    material.maskNode ??= positionWorld.dot(vec3(normal)).add(constant).greaterThanEqual(0)
  },
  computeRuns: (renderer) => renderer.info.compute.calls,
  programsOf({ gl, scene }) {
    const versions = []
    scene.traverse((object) => versions.push(...[object.material ?? []].flat().map(({ version }) => version)))
    return { all: [...gl._pipelines.caches.values(), ...gl._nodes.nodeBuilderCache.values()], used: versions }
  },
}

/** A WebGPURenderer on WebGPU, under WebKit's rule for viewports. `WEBGL` says what each member is. */
export const WEBGPU = {
  ...NODE_RENDERER,
  name: 'WebGPU',
  gl: rendererFactory(false),
  hasPickSync: false,
  cannotDraw: (kind) => kind.notOnWebGpuRenderer ?? kind.notOnWebGpu,
  readFrame: (renderer) => copyFrame(renderer.domElement),
  /** The messages of the errors so far, which then no longer fail the test. */
  async takeErrors({ backend: { device } }) {
    // Errors arrive in order with the work, and a device that is lost has no more of either.
    await device.queue.onSubmittedWorkDone().catch(() => {})
    const errors = await Promise.all(errorsOf.get(device).splice(0))
    return errors.flatMap((error) => error?.message ?? [])
  },
  async expectNoErrors(renderer) {
    expect((await WEBGPU.takeErrors(renderer)).slice(0, 3), 'WebGPU errors').toEqual([])
  },
}

/** WebGPU as OpenGL ES and Direct3D 11 drivers give it, with lower limits and stricter shaders. */
export const WEBGPU_COMPATIBLE = {
  ...WEBGPU,
  name: 'WebGPU on a compatibility device',
  gl: rendererFactory(false, compatibilityDevice),
  cannotDraw: (kind) => WEBGPU.cannotDraw(kind) ?? kind.notOnCompatibility,
}

/** A WebGPURenderer on its WebGL2 fallback. */
export const WEBGPU_ON_WEBGL2 = {
  ...NODE_RENDERER,
  name: 'WebGPU on WebGL2',
  gl: rendererFactory(true),
  hasPickSync: false,
  cannotDraw: (kind) => kind.notOnWebGpuRenderer ?? kind.notOnWebGl2Fallback,
  readFrame: (renderer) => readFrame(renderer.backend.gl),
  expectNoErrors: (renderer) => expectNoGlError(renderer.backend.gl),
}

import { webgpu } from 'react-three-pickable/webgpu'
import { positionLocal, reference, vec3 } from 'three/tsl'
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

/** All renderers share this camera. One with reversed depth leaves it reversed, and later ones then draw nothing. */
function resetQuadCamera() {
  const { camera } = new QuadMesh()
  camera._reversedDepth = false
  camera.updateProjectionMatrix()
}

function rendererFactory(forceWebGL) {
  return (parameters, frameloop) => async (props) => {
    resetQuadCamera()
    const renderer = new WebGPURenderer({ ...props, ...parameters, forceWebGL })
    await renderer.init()
    // three falls back to WebGL2 with only a warning.
    expect(renderer.backend.isWebGPUBackend === true, 'runs on WebGPU').toBe(!forceWebGL)
    if (!forceWebGL) collectErrors(renderer.backend.device)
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
  computeRuns: (renderer) => renderer.info.compute.calls,
  programsOf({ gl, scene }) {
    const versions = []
    scene.traverse((object) => versions.push(...[object.material ?? []].flat().map(({ version }) => version)))
    return { all: [...gl._pipelines.caches.values(), ...gl._nodes.nodeBuilderCache.values()], used: versions }
  },
}

/** A WebGPURenderer on WebGPU. `WEBGL` says what each member is. */
export const WEBGPU = {
  ...NODE_RENDERER,
  name: 'WebGPU',
  gl: rendererFactory(false),
  hasPickSync: false,
  cannotDraw: (kind) => kind.notOnWebGpuRenderer ?? kind.notOnWebGpu,
  readFrame: (renderer) => copyFrame(renderer.domElement),
  async expectNoErrors({ backend: { device } }) {
    // Errors arrive in order with the work, and a device that is lost has no more of either.
    await device.queue.onSubmittedWorkDone().catch(() => {})
    const errors = await Promise.all(errorsOf.get(device))
    expect(errors.flatMap((error) => error?.message ?? []).slice(0, 3), 'WebGPU errors').toEqual([])
  },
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

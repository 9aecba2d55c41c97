import { MeshBasicMaterial, PointsMaterial } from 'three'
import { expect } from 'vitest'
import { readFrame } from './frame.ts'

export function expectNoGlError(gl) {
  if (!gl.isContextLost()) expect(gl.getError(), 'WebGL error').toBe(gl.NO_ERROR)
}

/** A test backend is all that a test must know of a renderer. The others are apart, as they load three/webgpu. */
export const WEBGL = {
  name: 'WebGL',
  /** The Canvas's `gl` prop, given the renderer's parameters and the Canvas's `frameloop`. */
  gl: (parameters) => ({ preserveDrawingBuffer: true, ...parameters }),
  /** Props for the PickingProvider. */
  provider: {},
  hasPickSync: true,
  /** Why it cannot draw a kind, if it cannot. */
  cannotDraw: () => undefined,
  /** Moves the renderer's own frame counter, and its clock by `seconds`, where it has them. */
  startFrame() {},
  readFrame: (renderer) => readFrame(renderer.getContext()),
  expectNoErrors: (renderer) => expectNoGlError(renderer.getContext()),
  /** An unlit material whose own shader does to each vertex what `bent` does, times `amount.value`. */
  bending(parameters, amount = { value: 1 }) {
    const material = new MeshBasicMaterial(parameters)
    material.onBeforeCompile = (shader) => {
      shader.uniforms.amount = amount
      const bend = 'transformed += amount * vec3(0.2 * position.y * position.y, 0.0, 0.3 * position.x * position.y);'
      shader.vertexShader = `uniform float amount;\n${shader.vertexShader.replace('#include <begin_vertex>', `$&\n${bend}`)}`
    }
    return material
  },
  /** An unlit material whose own shader adds a uniform Vector3 to each vertex. */
  shifting(parameters, offset) {
    const onBeforeCompile = (shader) => {
      shader.uniforms.offset = { value: offset }
      shader.vertexShader = `uniform vec3 offset;\n${shader.vertexShader.replace('#include <begin_vertex>', '$&\ntransformed += offset;')}`
    }
    return new MeshBasicMaterial({ ...parameters, onBeforeCompile })
  },
  /** Cuts a material by a plane, as an app would without us. */
  clip(material, plane, renderer) {
    renderer.localClippingEnabled = true
    material.setValues({ clippingPlanes: [plane], clipShadows: true })
  },
  bendingPoints: () => new PointsMaterial({ onBeforeCompile: WEBGL.bending().onBeforeCompile }),
  /** How many times the renderer has run compute. */
  computeRuns: () => 0,
  /** Every program that the renderer holds, and plain values that change if the scene is given others. */
  programsOf({ gl, scene }) {
    const materials = []
    scene.traverse((object) => materials.push(...[object.material ?? []].flat()))
    return { all: [...gl.info.programs], used: materials.map((one) => gl.properties.get(one).currentProgram?.id) }
  },
}

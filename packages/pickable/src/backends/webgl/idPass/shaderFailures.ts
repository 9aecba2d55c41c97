import type { WebGLRenderer } from 'three'
import { withProperties } from '../../shared/withProperties.ts'

/** The most samplers that a stand-in adds: a table, a texture of features, and the stacks. */
const ADDED_SAMPLERS = 3

/** Thrown out of a draw whose shaders cannot be built. */
export class ShaderFailure extends Error {
  /** Each shader compiled, so it is likely that together they need more samplers or varyings than the GPU has. */
  readonly isOfLinking: boolean

  constructor(message: string, isOfLinking: boolean) {
    super(message)
    this.isOfLinking = isOfLinking
  }
}

function throwShaderFailure(gl: WebGLRenderingContext, program: object, ...shaders: WebGLShader[]): never {
  const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)]
  const haveCompiled = shaders.every((shader) => gl.getShaderParameter(shader, gl.COMPILE_STATUS))
  throw new ShaderFailure(logs.join('\n').replaceAll('\0', '').trim(), haveCompiled)
}

/** Throwing stops three before it draws with a broken program, which would run the previous one instead. */
export function throwingShaderFailures(renderer: WebGLRenderer, work: () => void): void {
  // three warns when both shaders together pass the limit of one. The true limits are checked by the linker.
  const maxTextures = renderer.capabilities.maxTextures + ADDED_SAMPLERS
  withProperties(renderer.capabilities, { maxTextures }, () =>
    withProperties(renderer.debug, { checkShaderErrors: true, onShaderError: throwShaderFailure }, work),
  )
}

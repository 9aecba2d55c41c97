import type { IUniform, Material, WebGLRenderer, WebGLRenderTarget } from 'three'

// The only place that reads `renderer.properties`, which three does not promise to keep.

export type Uniforms = Record<string, IUniform>

/** The uniforms that three draws the material with, once it has been compiled. */
export function compiledUniforms(renderer: WebGLRenderer, material: Material): Uniforms | undefined {
  if (!renderer.properties.has(material)) return undefined
  return (renderer.properties.get(material) as { uniforms?: Uniforms }).uniforms
}

/** `null` is the canvas. The target must have been bound or initialised before. */
export function framebufferOf(renderer: WebGLRenderer, target: WebGLRenderTarget | null): WebGLFramebuffer | null {
  return target && (renderer.properties.get(target) as { __webglFramebuffer: WebGLFramebuffer }).__webglFramebuffer
}

/** three only logs a shader that does not compile, and draws on. */
export function failedToCompile(renderer: WebGLRenderer, material: Material): boolean {
  const known = renderer.properties.get(material) as { currentProgram?: { diagnostics?: { runnable: boolean } } }
  return known.currentProgram?.diagnostics?.runnable === false
}

/** The program that the material was last drawn with. */
export function programOf(renderer: WebGLRenderer, material: Material): object | undefined {
  if (!renderer.properties.has(material)) return undefined
  return (renderer.properties.get(material) as { currentProgram?: object }).currentProgram
}

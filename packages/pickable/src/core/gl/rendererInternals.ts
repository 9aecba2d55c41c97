import type { IUniform, Material, WebGLRenderer } from 'three'

// The only place that reads `renderer.properties`, which three does not promise to keep.

export type Uniforms = Record<string, IUniform>

interface Program {
  diagnostics?: { runnable: boolean }
}

/** The uniforms that three draws the material with, once it has been compiled. */
export function compiledUniforms(renderer: WebGLRenderer, material: Material): Uniforms | undefined {
  if (!renderer.properties.has(material)) return undefined
  return (renderer.properties.get(material) as { uniforms?: Uniforms }).uniforms
}

/** three only logs a shader that does not compile, and draws on. */
export function failedToCompile(renderer: WebGLRenderer, material: Material): boolean {
  return programOf(renderer, material)?.diagnostics?.runnable === false
}

/** The program that the material was last drawn with. */
export function programOf(renderer: WebGLRenderer, material: Material): Program | undefined {
  if (!renderer.properties.has(material)) return undefined
  return (renderer.properties.get(material) as { currentProgram?: Program }).currentProgram
}

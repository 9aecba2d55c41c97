import type { IUniform, Material, WebGLRenderer } from 'three'
import { requireMembers } from '../../core/threeVersion.ts'

// The only place that reads `renderer.properties`, which three does not promise to keep.

export type Uniforms = Record<string, IUniform>

export interface Program {
  /** Gone once three has freed it. */
  program?: WebGLProgram
  vertexShader: WebGLShader
  diagnostics?: { runnable: boolean }
  isReady(): boolean
  getUniforms(): unknown
}

interface MaterialProperties {
  uniforms?: Uniforms
  currentProgram?: Program
  __version?: number
  light?: unknown
}

/** What the backend uses of the renderer that three does not document. */
export const RENDERER_MEMBERS: readonly string[] = [
  'properties.get',
  'renderBufferDirect',
  'info.programs',
  'info.render.frame',
  'state.buffers.color.setMask',
  'state.buffers.depth.setMask',
  'state.buffers.depth.setTest',
  'state.setPolygonOffset',
  'state.setScissorTest',
  'state.activeTexture',
  'state.scissor',
  'state.viewport',
]

const DRAWN_MEMBERS = ['uniforms', '__version', 'currentProgram.isReady', 'currentProgram.getUniforms']

/** Never ask `has` first: InstancedMesh2 answers `get` from records of its own, of which `has` knows nothing. */
function propertiesOf(renderer: WebGLRenderer, material: Material): MaterialProperties {
  return renderer.properties.get(material) as MaterialProperties
}

/** Throws unless three has noted what is read here, for a material that it has just drawn with. */
export function checkDrawn(renderer: WebGLRenderer, material: Material): void {
  requireMembers(propertiesOf(renderer, material), 'record of a material', DRAWN_MEMBERS)
}

/** The uniforms that three draws the material with, once it has been compiled. */
export function compiledUniforms(renderer: WebGLRenderer, material: Material): Uniforms | undefined {
  return propertiesOf(renderer, material).uniforms
}

/** three only logs a shader that does not compile, and draws on. */
export function failedToCompile(renderer: WebGLRenderer, material: Material): boolean {
  return programOf(renderer, material)?.diagnostics?.runnable === false
}

/** The program that the material was last drawn with. */
export function programOf(renderer: WebGLRenderer, material: Material): Program | undefined {
  return propertiesOf(renderer, material).currentProgram
}

/** three notes which point light a shadow is for beside the material, where a stand-in does not read through. */
export function lendShadowLight(renderer: WebGLRenderer, source: Material, standIn: Material): void {
  propertiesOf(renderer, standIn).light = propertiesOf(renderer, source).light
}

/** Whether the material has asked for a new program since it was last drawn. */
export function awaitsUpdate(renderer: WebGLRenderer, material: Material): boolean {
  return propertiesOf(renderer, material).__version !== material.version
}

import type { IUniform, Material, WebGLRenderer, WebGLRenderTarget } from 'three'
import { requireMembers } from '../../core/threeVersion.ts'
import { isSessionTarget } from '../../core/view.ts'
import { withProperties } from '../shared/withProperties.ts'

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

interface TargetProperties {
  __webglFramebuffer: WebGLFramebuffer | null
  __hasExternalTextures?: boolean
}

interface SessionRenderer {
  setRenderTargetFramebuffer(target: WebGLRenderTarget, framebuffer: WebGLFramebuffer | null): void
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

/** The framebuffer that holds a target's finished image, once the target has been bound. */
export function framebufferOf(renderer: WebGLRenderer, target: WebGLRenderTarget): WebGLFramebuffer | null {
  return (renderer.properties.get(target) as TargetProperties).__webglFramebuffer
}

/** Makes a target draw into a framebuffer that is not its own. */
export function lendFramebuffer(
  renderer: WebGLRenderer,
  target: WebGLRenderTarget,
  framebuffer: WebGLFramebuffer | null,
): void {
  ;(renderer as unknown as SessionRenderer).setRenderTargetFramebuffer(target, framebuffer)
}

/** Binds a target that was bound before. three would attach a projection layer's textures again, which fails between frames. */
export function bindAgain(
  renderer: WebGLRenderer,
  target: WebGLRenderTarget | null,
  face: number,
  level: number,
): void {
  const bind = (): void => renderer.setRenderTarget(target, face, level)
  if (!isSessionTarget(target)) return bind()
  withProperties(renderer.properties.get(target) as TargetProperties, { __hasExternalTextures: false }, bind)
}

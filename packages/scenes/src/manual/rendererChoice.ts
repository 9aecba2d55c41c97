/** What the toolbar offers. */
export const RENDERERS = {
  webgl: 'WebGLRenderer',
  webgpu: 'WebGPURenderer',
  fallback: 'WebGPURenderer on WebGL2',
} as const

export type RendererName = keyof typeof RENDERERS

/** A story's `needs` parameter, for one that works on only one of three's renderers. */
export interface RendererNeed {
  renderer: 'webgl' | 'webgpu'
  /** Shown when the toolbar asks for the other. */
  because: string
}

export interface RendererChoice {
  renderer: RendererName
  /** Why it is not what the toolbar asks for. */
  note?: string
}

export interface StorySettings {
  globals: { renderer?: RendererName }
  args: object
  parameters: { needs?: RendererNeed | ((args: object, asked: RendererName) => RendererNeed | undefined) }
}

export function chooseRenderer({ globals, args, parameters }: StorySettings): RendererChoice {
  const { renderer = 'webgl' } = globals
  const needs = typeof parameters.needs === 'function' ? parameters.needs(args, renderer) : parameters.needs
  if (!needs || (needs.renderer === 'webgl') === (renderer === 'webgl')) return { renderer }
  return { renderer: needs.renderer, note: `This story needs this renderer: ${needs.because}` }
}

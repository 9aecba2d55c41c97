import { server } from 'vitest/browser'

const IN_FIREFOX = server.browser === 'firefox'

/** Options for a canvas whose depth an outline can copy. Firefox refuses unless the canvas has a stencil. */
export const COPYABLE_DEPTH = { stencil: IN_FIREFOX }

/** Only ever true in Firefox, so that Chromium cannot skip a test unnoticed. */
function firefoxLacks(extension) {
  if (!IN_FIREFOX) return false
  const gl = document.createElement('canvas').getContext('webgl2')
  const lacks = !gl.getSupportedExtensions().includes(extension)
  gl.getExtension('WEBGL_lose_context').loseContext()
  return lacks
}

/** Skips the test where three would fall back to standard depth. */
export function needReversedDepth(context) {
  context.skip(firefoxLacks('EXT_clip_control'), 'Reversed depth needs EXT_clip_control')
}

import type { RendererName } from './rendererChoice.ts'

const IMPORTS = `import { webgpu } from 'react-three-pickable/webgpu'
import { WebGPURenderer } from 'three/webgpu'
`
// A tag in backticks is in a comment.
const CANVAS = /(?<!`)<Canvas(?=[\s>])/
const LAST_IMPORT = /^(?:import .*'|\} from '.*')\n(?!import )/m

/** An app's code as it is written for this renderer. An app that makes its own, or needs none, stays as it is. */
export function codeOnRenderer(code: string, renderer: RendererName): string {
  if (renderer === 'webgl' || !CANVAS.test(code) || code.includes('new WebGPURenderer')) return code
  const parameters = renderer === 'fallback' ? '{ ...props, forceWebGL: true }' : 'props'
  const create = `const createRenderer = (props: object) => new WebGPURenderer(${parameters}).init()\n`
  return code
    .replace(/, type WebGPURenderer\b|\btype WebGPURenderer, |^import \{ type WebGPURenderer \}.*\n/m, '')
    .replaceAll(/(?<!`)<PickingProvider(?=[\s>])/g, '$& backend={webgpu}')
    .replaceAll(new RegExp(CANVAS, 'g'), '$& gl={createRenderer}')
    .replace(LAST_IMPORT, `$&${IMPORTS}\n${create}`)
}

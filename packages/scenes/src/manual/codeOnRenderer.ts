import type { RendererName } from './rendererChoice.ts'

const IMPORTS = `import { webgpu } from 'react-three-pickable/webgpu'
import { WebGPURenderer } from 'three/webgpu'
`
const LAST_IMPORT = /^(?:import .*'|\} from '.*')\n(?!import )/m

/** An app's code as it is written for this renderer. An app that makes its own stays as it is. */
export function codeOnRenderer(code: string, renderer: RendererName): string {
  if (renderer === 'webgl' || code.includes('new WebGPURenderer')) return code
  const parameters = renderer === 'fallback' ? '{ ...props, forceWebGL: true }' : 'props'
  const create = `const createRenderer = (props: object) => new WebGPURenderer(${parameters}).init()\n`
  // A tag in backticks is in a comment.
  return code
    .replaceAll(/(?<!`)<PickingProvider(?=[\s>])/g, '$& backend={webgpu}')
    .replaceAll(/(?<!`)<Canvas(?=[\s>])/g, '$& gl={createRenderer}')
    .replace(LAST_IMPORT, `$&${IMPORTS}\n${create}`)
}

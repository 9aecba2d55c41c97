import { useMemo, useState, type ReactElement, type ReactNode } from 'react'
import { PickingProvider } from 'react-three-pickable'
import { webgpu } from 'react-three-pickable/webgpu'
import { WebGPURenderer } from 'three/webgpu'
import { RendererContext, type NodeRenderer } from '../stage/Canvas.tsx'
import { RENDERERS, type RendererChoice } from './rendererChoice.ts'
import './rendererNote.css'

const BACK_ENDS = { webgpu: 'WebGPURenderer on WebGPU', fallback: 'WebGPURenderer on its WebGL2 fallback' }

/** Puts every Canvas inside it on one renderer, and says what that really runs on. Key it by the renderer. */
export function OnRenderer({ renderer, note, children }: RendererChoice & { children: ReactNode }): ReactElement {
  const [backEnd, setBackEnd] = useState<keyof typeof BACK_ENDS>()
  const nodeRenderer = useMemo<NodeRenderer>(
    () => ({
      isFallback: (backEnd ?? renderer) === 'fallback',
      async create(parameters) {
        const created = await new WebGPURenderer({ ...parameters, forceWebGL: renderer === 'fallback' }).init()
        // three falls back with only a warning.
        setBackEnd('isWebGPUBackend' in created.backend ? 'webgpu' : 'fallback')
        return created
      },
    }),
    [renderer, backEnd],
  )
  const name = backEnd ? BACK_ENDS[backEnd] : renderer === 'webgl' && note && RENDERERS.webgl
  return (
    <PickingProvider backend={webgpu}>
      <RendererContext value={renderer === 'webgl' ? null : nodeRenderer}>{children}</RendererContext>
      {name && (
        <p className="renderer-note" role="note" aria-label="Renderer">
          <strong>{name}</strong> {note}
        </p>
      )}
    </PickingProvider>
  )
}

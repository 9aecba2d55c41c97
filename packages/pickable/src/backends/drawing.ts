import type { EffectChain, IdBufferPainter } from '../core/backend/Compositor.ts'
import { ViewOutlines } from '../core/highlight/ViewOutlines.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import { WebGLEffectChain } from './webgl/effects/EffectChain.ts'
import { WebGLIdBufferPainter } from './webgl/IdBufferPainter.ts'
import { WebGLCompositor } from './webgl/outline/WebGLCompositor.ts'
import type { WebGLBackend } from './webgl/WebGLBackend.ts'

// What draws over a view's frame. Each is a function of its own, so that an app ships only those that it uses.

export function outlinesOf(resources: ViewResources): ViewOutlines {
  const { backend } = resources
  return new ViewOutlines(resources, backend.createCompositor?.() ?? new WebGLCompositor(backend as WebGLBackend))
}

export function effectChainOf({ backend }: ViewResources): EffectChain {
  return backend.createEffectChain?.() ?? new WebGLEffectChain((backend as WebGLBackend).renderer)
}

export function idBufferPainterOf({ backend }: ViewResources): IdBufferPainter {
  return backend.createIdBufferPainter?.() ?? new WebGLIdBufferPainter(backend as WebGLBackend)
}

import { RGBFormat, WebGLRenderTarget } from 'three'
import type { ShaderMaterial, WebGLRenderer } from 'three'
import { keepingRendererState } from '../rendererState.ts'
import { CopyQuad } from './CopyQuad.ts'

/** A target of the chain. It carries the chain's quad, so that `blit` need keep nothing between calls. */
export class FrameTarget extends WebGLRenderTarget {
  readonly quad: CopyQuad

  constructor(width: number, height: number, quad: CopyQuad, hasAlpha: boolean = true) {
    // A canvas without alpha can only be copied into a texture without.
    super(width, height, { depthBuffer: false, ...(hasAlpha ? {} : { format: RGBFormat, internalFormat: 'RGB8' }) })
    this.quad = quad
  }
}

/**
 * Copies `source` to `destination`, plainly or through a material. The material gets the source in its `tDiffuse`
 * uniform, as the shaders that come with three's post-processing expect.
 */
export function blit(
  renderer: WebGLRenderer,
  source: WebGLRenderTarget,
  destination: WebGLRenderTarget,
  material?: ShaderMaterial,
): void {
  const kept = [source, destination].find((target) => target instanceof FrameTarget)?.quad
  const quad = kept ?? new CopyQuad()
  try {
    keepingRendererState(renderer, () => {
      if (!material) return quad.copy(renderer, source.texture, destination)
      ;(material.uniforms.tDiffuse ??= { value: null }).value = source.texture
      quad.draw(renderer, material, destination)
    })
  } finally {
    if (!kept) quad.dispose()
  }
}

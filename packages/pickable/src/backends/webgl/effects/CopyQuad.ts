import type { Texture, WebGLRenderer, WebGLRenderTarget } from 'three'
import { pixelMaterial, Quad } from '../Quad.ts'
import type { Placement } from '../Quad.ts'

const COPY = /* glsl */ `
uniform highp sampler2D tDiffuse;
varying vec2 vUv;
void main() { gl_FragColor = texture2D(tDiffuse, vUv); }
`

/** A quad that can also draw a texture as it is. */
export class CopyQuad extends Quad {
  private readonly copier = pixelMaterial(COPY, { tDiffuse: { value: null } })

  copy(renderer: WebGLRenderer, source: Texture, destination: WebGLRenderTarget | null, at?: Placement): void {
    this.copier.uniforms.tDiffuse!.value = source
    this.draw(renderer, this.copier, destination, at)
  }

  override dispose(): void {
    super.dispose()
    this.copier.dispose()
  }
}

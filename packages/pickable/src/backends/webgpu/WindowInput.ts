import { DataTexture, RGBAIntegerFormat, UnsignedIntType, Vector2, Vector4 } from 'three'
import { TSL } from 'three/webgpu'
import type { Node, TextureNode } from 'three/webgpu'
import type { WindowTarget } from './WindowTarget.ts'

const { ivec2, texture, uniform, uvec4, vec2, vec4 } = TSL

/** Lets a shader read a `WindowTarget` by the canvas's pixels: one of ID texels, or one of four bytes. */
export class WindowInput {
  private readonly holds: 'ids' | 'bytes'
  /** Gives the shader the texture's type, and is what it reads while there is no target. */
  private readonly blank: DataTexture
  private readonly texels: TextureNode
  private readonly origin = uniform(new Vector2())
  /** The first pixel and the last. */
  private readonly bounds = uniform(new Vector4())

  constructor(holds: 'ids' | 'bytes') {
    this.holds = holds
    this.blank =
      holds === 'ids'
        ? new DataTexture(new Uint32Array(4), 1, 1, RGBAIntegerFormat, UnsignedIntType)
        : new DataTexture(new Uint8Array(4), 1, 1)
    this.blank.needsUpdate = true
    this.texels = texture(this.blank)
  }

  /** With `null`, every pixel reads as zeros. */
  read(source: WindowTarget | null): void {
    const { x, y, width, height } = source?.window ?? { x: 0, y: 0, width: 1, height: 1 }
    this.texels.value = source?.target.texture ?? this.blank
    this.origin.value.set(source?.originX ?? 0, source?.originY ?? 0)
    this.bounds.value.set(x, y, x + width - 1, y + height - 1)
  }

  /** Outside the window, the nearest pixel inside it. */
  nearest(pixel: Node<'ivec2'>): Node<'uvec4'> {
    const texel = this.texels.load(ivec2(vec2(pixel).clamp(this.bounds.xy, this.bounds.zw).sub(this.origin)))
    return this.holds === 'ids' ? uvec4(texel) : uvec4(vec4(texel).mul(255).round())
  }

  /** Outside the window, zeros. */
  at(pixel: Node<'ivec2'>): Node<'uvec4'> {
    const place = vec2(pixel).toVar()
    const isInside = place.equal(place.clamp(this.bounds.xy, this.bounds.zw)).all()
    return this.nearest(ivec2(place)).mul(isInside.toUint())
  }

  dispose(): void {
    this.read(null)
    this.blank.dispose()
  }
}

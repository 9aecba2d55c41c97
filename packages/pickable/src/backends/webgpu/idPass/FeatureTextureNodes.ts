import { DataTexture, Matrix3, Vector2, Vector4 } from 'three'
import type { Texture } from 'three'
import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { setFeatureUniforms } from '../../shared/featureTexture.ts'

const { attribute, ivec2, texture, uniform, varying, vec2, vec3, vec4 } = TSL

/** Reads a fragment's index from a texture of feature ids. */
export class FeatureTextureNodes {
  private readonly blank = new DataTexture(new Uint8Array(4))
  private readonly features = texture(this.blank)
  private readonly size = uniform(new Vector2())
  private readonly channels = uniform(new Vector4())
  private readonly wrap = uniform(new Vector2())
  private readonly transform = uniform(new Matrix3())

  constructor() {
    this.blank.needsUpdate = true
  }

  read(source: { texture: Texture; channels: readonly number[] } | null): void {
    this.features.value = source?.texture ?? this.blank
    if (!source) return
    this.size.value.set(source.texture.width, source.texture.height)
    setFeatureUniforms(source, this.channels.value, this.wrap.value, this.transform.value)
  }

  indexAt(uvName: string): Node<'uint'> {
    const { wrap, size } = this
    const uv = vec2(varying(this.transform.mul(vec3(attribute<'vec2'>(uvName, 'vec2'), 1)).xy)).toVar()
    const wrapped = (at: Node<'float'>, mode: Node<'float'>): Node<'float'> =>
      mode.equal(1).select(at.fract(), mode.equal(2).select(at.mod(2).sub(1).abs().oneMinus(), at))
    const texel = vec2(wrapped(uv.x, wrap.x), wrapped(uv.y, wrap.y)).mul(size).clamp(vec2(0), size.sub(1))
    return vec4(this.features.load(ivec2(texel)))
      .mul(255)
      .round()
      .dot(this.channels)
      .toUint()
  }

  dispose(): void {
    this.read(null)
    this.blank.dispose()
  }
}

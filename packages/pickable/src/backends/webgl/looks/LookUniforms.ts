import { Matrix3, SRGBColorSpace, Vector2, Vector4 } from 'three'
import type { DataTexture, Material, WebGLRenderer } from 'three'
import type { Drawable } from '../../../core/drawables.ts'
import { itemKindOf } from '../../../core/items.ts'
import type { IdRuns } from '../../../core/pickIds.ts'
import { setFeatureUniforms } from '../../shared/featureTexture.ts'
import { pairTexture } from '../../shared/IdTables.ts'
import { fadingOf, isPerItem, PASS_NUMBERS } from '../../shared/LookDraws.ts'
import type { LookDraw } from '../../shared/LookDraws.ts'
import { LookTables, numbersOf } from '../../shared/LookTables.ts'
import { INDEX_FROM } from '../../shared/texel.ts'
import type { Uniforms } from '../rendererInternals.ts'

/** The uniforms that all look materials share, and that are set anew for each draw. */
export class LookUniforms {
  readonly values: Uniforms
  readonly tables: LookTables
  private readonly renderer: WebGLRenderer
  /** An integer sampler needs an integer texture, even when it is not read. */
  private readonly noTable: DataTexture = pairTexture(new Uint32Array(2), 1)

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
    this.tables = new LookTables(renderer.capabilities.maxTextureSize)
    const names = 'pickLookWhole pickLookTable pickLookRuns pickLookPass pickLookFrom pickLookBlend pickFeatures'
    this.values = Object.fromEntries([
      ...names.split(' ').map((name) => [name, { value: null }]),
      ['pickChannels', { value: new Vector4() }],
      ['pickWrap', { value: new Vector2() }],
      ['pickUvTransform', { value: new Matrix3() }],
    ])
  }

  set(object: Drawable, material: Material, { pass, looks, items }: LookDraw): void {
    const { values, renderer } = this
    const set = (name: string, value: unknown): void => void (values[name]!.value = value)
    const perItem = isPerItem(looks!) ? looks : undefined
    const isSrgb = !renderer.getRenderTarget() && renderer.outputColorSpace === SRGBColorSpace
    set('pickLookWhole', isPerItem(looks!) ? [0, 0, 0, 0] : numbersOf(looks!))
    set('pickLookBlend', [...fadingOf(material), Number(isSrgb)])
    set('pickLookTable', perItem ? this.tables.textureOf(object, perItem) : this.noTable)
    set('pickLookRuns', perItem ? (perItem.ids as IdRuns).length / 2 : 0)
    set('pickLookPass', PASS_NUMBERS[pass])
    set('pickLookFrom', INDEX_FROM[(items && itemKindOf(object)) ?? 'none'])
    const painted = typeof items === 'object' && 'texture' in items ? items : undefined
    set('pickFeatures', painted?.texture ?? null)
    if (!painted) return
    const [channels, wrap, transform] = ['pickChannels', 'pickWrap', 'pickUvTransform'].map(
      (name) => values[name]!.value,
    )
    setFeatureUniforms(painted, channels, wrap, transform)
  }

  dispose(): void {
    this.tables.dispose()
    this.noTable.dispose()
  }
}

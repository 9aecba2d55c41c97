import { Matrix3, SRGBColorSpace, Vector2, Vector4 } from 'three'
import type { Camera, DataTexture, Material, WebGLRenderer } from 'three'
import { planesOf } from '../../../core/backend/Cut.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { itemKindOf } from '../../../core/items.ts'
import { isScreen } from '../../../core/view.ts'
import { EyePlanes, overlapFor } from '../../shared/EyePlanes.ts'
import { setFeatureUniforms } from '../../shared/featureTexture.ts'
import { pairTexture } from '../../shared/IdTables.ts'
import { clearColorOf, fadingOf, isPerItem, PASS_NUMBERS } from '../../shared/LookDraws.ts'
import type { LookDraw } from '../../shared/LookDraws.ts'
import { LookTables, numbersOf } from '../../shared/LookTables.ts'
import { INDEX_FROM } from '../../shared/texel.ts'
import { ProjectionUniforms } from '../projection.ts'
import type { Uniforms } from '../rendererInternals.ts'

/** The uniforms that all look materials share, and that are set anew for each draw. */
export class LookUniforms {
  readonly values: Uniforms
  readonly tables: LookTables
  private readonly renderer: WebGLRenderer
  private readonly planes = new EyePlanes()
  private readonly eye: ProjectionUniforms
  private readonly isAntialiased: boolean
  /** An integer sampler needs an integer texture, even when it is not read. */
  private readonly noTable: DataTexture = pairTexture([new Uint32Array(2)], 1)

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
    this.eye = new ProjectionUniforms(renderer)
    this.isAntialiased = renderer.getContext().getContextAttributes()?.antialias === true
    this.tables = new LookTables(renderer.capabilities.maxTextureSize)
    const names =
      'r3p_lookWhole r3p_lookTable r3p_lookGroups r3p_lookRuns r3p_lookPass r3p_lookFrom r3p_lookBlend r3p_lookCut r3p_cutCount r3p_cutOverlap r3p_features'
    this.values = Object.fromEntries([
      ...names.split(' ').map((name) => [name, { value: null }]),
      ['r3p_cuts', { value: this.planes.matrices }],
      ['r3p_toEye', this.eye.uniform('toEye')],
      ['r3p_channels', { value: new Vector4() }],
      ['r3p_wrap', { value: new Vector2() }],
      ['r3p_uvTransform', { value: new Matrix3() }],
    ])
  }

  set(
    object: Drawable,
    material: Material,
    { pass, looks, items, cuts, cutGroup = 0 }: LookDraw,
    camera: Camera,
  ): void {
    const { values, renderer } = this
    const set = (name: string, value: unknown): void => {
      values[name]!.value = value
    }
    const { few, many } = this.tables.of(object, looks!)
    const isSrgb = isScreen(renderer.getRenderTarget()) && renderer.outputColorSpace === SRGBColorSpace
    set('r3p_lookWhole', isPerItem(looks!) ? [0, 0, 0, 0] : numbersOf(looks!))
    set('r3p_lookBlend', [...fadingOf(material), Number(isSrgb), clearColorOf(material)])
    set('r3p_lookTable', few.texture ?? this.noTable)
    set('r3p_lookGroups', many.texture ?? this.noTable)
    set('r3p_lookRuns', [few.runs, many.runs])
    set('r3p_lookCut', cutGroup)
    if (cuts) {
      this.eye.follow(camera)
      const target = renderer.getRenderTarget()
      set('r3p_cutOverlap', overlapFor(target?.samples || (isScreen(target) && this.isAntialiased)))
      set('r3p_cutCount', this.planes.set(planesOf(cuts, object), camera).count)
    }
    set('r3p_lookPass', PASS_NUMBERS[pass])
    set('r3p_lookFrom', INDEX_FROM[(items && itemKindOf(object)) ?? 'none'])
    const painted = typeof items === 'object' && 'texture' in items ? items : undefined
    set('r3p_features', painted?.texture ?? null)
    if (!painted) return
    const [channels, wrap, transform] = ['r3p_channels', 'r3p_wrap', 'r3p_uvTransform'].map(
      (name) => values[name]!.value,
    )
    setFeatureUniforms(painted, channels, wrap, transform)
  }

  dispose(): void {
    this.tables.dispose()
    this.noTable.dispose()
  }
}

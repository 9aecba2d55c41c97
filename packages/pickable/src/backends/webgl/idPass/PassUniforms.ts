import { Matrix4, Vector2 } from 'three'
import type { DataTexture, Material, Texture, WebGLRenderer } from 'three'
import type { RenderList } from '../../../core/backend/RenderList.ts'
import { itemKindOf } from '../../../core/items.ts'
import { addsLight, faintPartsMask, leastAlphas } from '../../shared/coverage.ts'
import { pairTexture } from '../../shared/IdTables.ts'
import { DETAIL, INDEX_FROM } from '../../shared/texel.ts'
import { ProjectionUniforms } from '../projection.ts'
import { STACK_STEP } from './idShaders.ts'
import type { IdTarget } from './IdTarget.ts'
import type { PartialDraw } from './PartialDraws.ts'
import type { StackTarget } from './StackTarget.ts'

/** The uniforms that all derived materials share, and that are set anew for each draw. */
export class PassUniforms {
  readonly values = {
    r3p_origin: { value: new Vector2() },
    r3p_fromWindow: { value: new Matrix4() },
    r3p_objectId: { value: 0 },
    r3p_indexFrom: { value: 0 },
    r3p_skipsZero: { value: false },
    r3p_isMixed: { value: false },
    r3p_table: { value: null as DataTexture | null },
    r3p_runs: { value: 0 },
    r3p_minAlpha: { value: new Vector2() },
    r3p_additive: { value: false },
    r3p_drawsFaint: { value: false },
    r3p_detailKind: { value: 0 },
    r3p_stacks: { value: null as Texture | null },
    r3p_stackStep: { value: 0 },
    r3p_stackSlack: { value: 0 },
    r3p_hidesItself: { value: false },
  }
  private readonly renderer: WebGLRenderer
  /** An integer sampler needs an integer texture, even when it is not read. */
  private readonly noTable: DataTexture
  private readonly eye: ProjectionUniforms

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
    this.eye = new ProjectionUniforms(renderer)
    const [r3p_toEye, r3p_toClip, r3p_logFar] = (['toEye', 'toClip', 'logFar'] as const).map((name) =>
      this.eye.uniform(name),
    )
    Object.assign(this.values, { r3p_toEye, r3p_toClip, r3p_logFar })
    this.noTable = pairTexture([new Uint32Array(2)], 1)
  }

  setPass({ camera, viewport }: RenderList, { originX, originY }: IdTarget): void {
    this.eye.follow(camera)
    this.values.r3p_origin.value.set(originX, originY)
    const [across, up] = [2 / viewport.width, 2 / viewport.height]
    const deep = this.renderer.state.buffers.depth.getReversed() ? 1 : 2
    this.values.r3p_fromWindow.value
      .makeScale(across, up, deep)
      .setPosition(-1 - viewport.x * across, -1 - viewport.y * up, 1 - deep)
  }

  /** The target is given only to read it. */
  setStacks(step: keyof typeof STACK_STEP, target?: StackTarget): void {
    const { values } = this
    values.r3p_stackStep.value = STACK_STEP[step]
    values.r3p_stacks.value = target?.sums ?? null
    values.r3p_stackSlack.value = target?.slack ?? 0
  }

  setDraw(
    { object, ids, indicesAndIds, skipsZero = false }: PartialDraw,
    material: Material,
    { target, purpose, alphaThreshold }: { target: IdTarget; purpose: string; alphaThreshold: number },
  ): void {
    const { values } = this
    const table = indicesAndIds ?? (typeof ids === 'number' ? null : ids)
    values.r3p_objectId.value = table ? 0 : (ids as number)
    values.r3p_table.value = table
      ? target.tables.textureOf(table, this.renderer.capabilities.maxTextureSize)
      : this.noTable
    values.r3p_runs.value = table ? table.length / 2 : 0
    values.r3p_indexFrom.value = INDEX_FROM[indicesAndIds ? 'table' : (itemKindOf(object) ?? 'none')]
    values.r3p_skipsZero.value = skipsZero
    values.r3p_minAlpha.value.fromArray(leastAlphas(material, alphaThreshold))
    // The sums lack the stencil that earlier lists have left.
    values.r3p_hidesItself.value = faintPartsMask(material) && !material.stencilWrite
    values.r3p_additive.value = addsLight(material)
    values.r3p_detailKind.value = DETAIL[purpose === 'pick' ? 'normal' : material.depthTest ? 'slope' : 'neverHidden']
  }

  dispose(): void {
    this.noTable.dispose()
  }
}

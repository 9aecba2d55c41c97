import { Matrix3, Vector2, Vector4 } from 'three'
import type { Texture } from 'three'
import type { ListedObject, RenderList } from '../../../../core/backend/RenderList.ts'
import { standIn } from '../../../../core/standIn.ts'
import { EyePlanes } from '../../../shared/EyePlanes.ts'
import { setFeatureUniforms } from '../../../shared/featureTexture.ts'
import type { DerivationContext, DerivedMaterial } from '../DerivedMaterial.ts'
import { DerivedMaterials } from '../DerivedMaterials.ts'
import type { IdTarget } from '../IdTarget.ts'
import type { PartialDraw } from '../PartialDraws.ts'
import { captureVertices, cutByPlanes, glslTypeOf, indexFromTexture, indexFromVariable } from './edits.ts'

/** The draws that need more than the plain ID pass: an index from elsewhere, a cut, or captured vertices. */
export class DrawVariants {
  private readonly context: DerivationContext
  private readonly materials = new Map<string, DerivedMaterials>()
  private readonly planes = new EyePlanes()
  private readonly uniforms = {
    r3p_cuts: { value: this.planes.matrices },
    r3p_cutCount: { value: 0 },
    r3p_slots: { value: [0, 0, 0, 0] },
    r3p_range: { value: [0, 0] },
    r3p_window: { value: [0, 0] },
    r3p_features: { value: null as Texture | null },
    r3p_channels: { value: new Vector4() },
    r3p_wrap: { value: new Vector2() },
    r3p_uvTransform: { value: new Matrix3() },
  }

  constructor(context: DerivationContext) {
    this.context = context
  }

  /** The derived materials that draw it. `undefined` where the plain ones will do. */
  materialsFor({ object, indexSource, slots, cut }: ListedObject): DerivedMaterials | undefined {
    if (!indexSource && !slots && !cut) return undefined
    const { attribute, variable, uv } = (indexSource ?? {}) as Record<string, string | undefined>
    const name = attribute ?? variable
    const type = name && glslTypeOf(object, name)
    const key = [name, type, uv, !!slots, !!cut].join()
    if (!this.materials.has(key)) {
      const isCut = !!cut
      const materials = new DerivedMaterials({
        ...this.context,
        key,
        passUniforms: { ...this.context.passUniforms, ...this.uniforms },
        edit(shader, { raw }) {
          if (name) indexFromVariable(shader, name, type)
          if (uv) indexFromTexture(shader, uv, raw)
          if (isCut) cutByPlanes(shader)
          if (slots) captureVertices(shader)
        },
      })
      this.materials.set(key, materials)
    }
    return this.materials.get(key)
  }

  /** Call once the usual uniforms are set. Gives what to draw. */
  begin(
    { indexSource, slots, cut }: ListedObject,
    part: PartialDraw,
    derived: DerivedMaterial,
    { camera }: RenderList,
    target: IdTarget,
  ): PartialDraw {
    const { uniforms } = this
    if (indexSource && 'texture' in indexSource) {
      setFeatureUniforms(
        indexSource,
        uniforms.r3p_channels.value,
        uniforms.r3p_wrap.value,
        uniforms.r3p_uvTransform.value,
      )
      uniforms.r3p_features.value = indexSource.texture
    }
    if (cut) uniforms.r3p_cutCount.value = this.planes.set(cut.planes, camera).count
    if (!slots) return part
    const { window } = target
    const { object, geometry } = part
    uniforms.r3p_slots.value = [slots.copies, slots.copyStride, slots.perCopy, slots.offset]
    uniforms.r3p_range.value = [slots.first, object.isBatchedMesh ? 2 ** 31 - 1 : slots.first + slots.count]
    uniforms.r3p_window.value = [window.width, window.height]
    Object.assign(derived.material, { depthTest: false, wireframe: false })
    target.place(this.context.renderer, window, window)
    const points = {
      ...part,
      object: standIn(object, { isMesh: false, isLine: false, isSprite: false, isPoints: true }),
    }
    // Through the index, each vertex is drawn once for each of its faces. three keeps morph targets by geometry.
    const needsIndex =
      object.isBatchedMesh || Array.isArray(object.material) || Object.keys(geometry.morphAttributes).length > 0
    if (needsIndex) return points
    return {
      ...points,
      geometry: standIn(geometry, { index: null, drawRange: { start: slots.first, count: slots.count } }),
      groups: [null],
    }
  }

  end({ slots }: ListedObject, list: RenderList, target: IdTarget): void {
    this.uniforms.r3p_features.value = null
    if (slots) target.place(this.context.renderer, list.viewport, target.scissorIn(list.scissor))
  }

  dispose(): void {
    for (const materials of this.materials.values()) materials.dispose()
  }
}

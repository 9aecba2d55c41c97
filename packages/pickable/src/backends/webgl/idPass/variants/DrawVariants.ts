import { Matrix3, Vector2, Vector4 } from 'three'
import type { Object3D, Texture } from 'three'
import type { ListedObject } from '../../../../core/backend/RenderList.ts'
import type { SharedDraws } from '../../../../core/compat/SharedDraws.ts'
import { intersectRects } from '../../../../core/rect.ts'
import { standIn } from '../../../../core/standIn.ts'
import { setFeatureUniforms } from '../../../shared/featureTexture.ts'
import { withProperties } from '../../../shared/withProperties.ts'
import type { DerivedMaterial } from '../DerivedMaterial.ts'
import { DerivedMaterials } from '../DerivedMaterials.ts'
import type { Draw } from '../drawOrder.ts'
import type { IdPass, ListContext } from '../IdPass.ts'
import type { PartialDraw } from '../PartialDraws.ts'
import { captureVertices, glslTypeOf, indexFromTexture, indexFromVariable } from './edits.ts'

/** Another way to draw in the ID pass, with derived materials of its own. */
export interface DrawVariant {
  materials: DerivedMaterials
  /** Called once the usual uniforms are set. Gives what to draw. */
  begin(draw: Draw, part: PartialDraw, derived: DerivedMaterial, context: ListContext): PartialDraw
  end(draw: Draw, context: ListContext): void
}

function compareRanks(a: readonly number[], b: readonly number[]): number {
  return a.reduce((order, rank, at) => order || rank - b[at]!, 0)
}

/** The draws that need more than the plain ID pass: an index from elsewhere, captured vertices, or a package's own order. */
export class DrawVariants {
  private readonly pass: IdPass
  private readonly shared: SharedDraws
  private readonly variants = new Map<string, DrawVariant>()
  private readonly uniforms = {
    pickSlots: { value: [0, 0, 0, 0] },
    pickRange: { value: [0, 0] },
    pickWindow: { value: [0, 0] },
    pickFeatures: { value: null as Texture | null },
    pickFeatureRuns: { value: 0 },
    pickChannels: { value: new Vector4() },
    pickWrap: { value: new Vector2() },
    pickUvTransform: { value: new Matrix3() },
  }

  constructor(pass: IdPass, shared: SharedDraws) {
    this.pass = pass
    this.shared = shared
  }

  arrange(draws: Draw[]): Draw[] {
    const roots = new Map<object, { at: number; draw: Draw; ranks: readonly number[] }[]>()
    draws.forEach((draw, at) => {
      const { listed } = draw
      const { object } = listed
      if (listed.indexSource || listed.slots) draw.variant = this.variantOf(listed)
      const order = this.shared.ask((adapter) => adapter.orderOf?.(object))
      if (order) {
        const entry = { at, draw, ranks: [draw.bucket, listed.groupOrder, object.renderOrder, ...order.ranks] }
        if (!roots.get(order.root)?.push(entry)) roots.set(order.root, [entry])
      }
      const quiet = this.shared.ask((adapter) => adapter.quietProperties?.(object))
      if (!quiet) return
      const onBeforeRender: Object3D['onBeforeRender'] = (...call) =>
        withProperties(object, quiet, () => object.onBeforeRender(...call))
      draw.listed = { ...listed, object: standIn(object, { onBeforeRender }) }
    })
    for (const entries of roots.values()) {
      const sorted = [...entries].sort((a, b) => compareRanks(a.ranks, b.ranks))
      entries.forEach(({ at }, place) => (draws[at] = sorted[place]!.draw))
    }
    return draws
  }

  dispose(): void {
    for (const { materials } of this.variants.values()) materials.dispose()
  }

  private variantOf({ object, indexSource, slots }: ListedObject): DrawVariant {
    const { attribute, variable, uv } = (indexSource ?? {}) as Record<string, string | undefined>
    const name = attribute ?? variable
    const type = name && glslTypeOf(object, name)
    const key = [name, type, uv, !!slots].join()
    if (!this.variants.has(key)) {
      const { context } = this.pass
      const materials = new DerivedMaterials({
        ...context,
        key,
        passUniforms: { ...context.passUniforms, ...this.uniforms },
        edit(shader, { raw }) {
          if (name) indexFromVariable(shader, name, type)
          if (uv) indexFromTexture(shader, uv, raw)
          if (slots) captureVertices(shader)
        },
      })
      this.variants.set(key, { materials, begin: this.begin, end: this.end })
    }
    return this.variants.get(key)!
  }

  private readonly begin: DrawVariant['begin'] = ({ listed: { indexSource, slots } }, part, derived, { target }) => {
    const { uniforms, pass } = this
    if (indexSource && 'texture' in indexSource) {
      const { pickRuns, pickLabel } = pass.uniforms.values
      setFeatureUniforms(
        indexSource,
        uniforms.pickChannels.value,
        uniforms.pickWrap.value,
        uniforms.pickUvTransform.value,
      )
      uniforms.pickFeatures.value = indexSource.texture
      // The vertex shader cannot know the index, so it must keep every vertex.
      uniforms.pickFeatureRuns.value = pickRuns.value
      pickRuns.value = 0
      pickLabel.value ||= 1
    }
    if (!slots) return part
    const { window } = target
    const { object, geometry } = part
    uniforms.pickSlots.value = [slots.copies, slots.copyStride, slots.perCopy, slots.every]
    uniforms.pickRange.value = [slots.first, object.isBatchedMesh ? 2 ** 31 - 1 : slots.first + slots.count]
    uniforms.pickWindow.value = [window.width, window.height]
    Object.assign(derived.material, { depthTest: false, wireframe: false })
    target.place(pass.context.renderer, window, window)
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

  private readonly end: DrawVariant['end'] = ({ listed }, { target, list }) => {
    this.uniforms.pickFeatures.value = null
    if (listed.slots)
      target.place(this.pass.context.renderer, list.viewport, intersectRects(target.window, list.scissor))
  }
}

import { AddEquation, CustomBlending, EventDispatcher, OneFactor, OneMinusSrcAlphaFactor, SrcAlphaFactor } from 'three'
import type { Material } from 'three'
import { EventNode } from 'three/webgpu'
import type { Node, NodeFrame } from 'three/webgpu'
import type { IndexSource } from '../../../core/backend/RenderList.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { isBlended } from '../../shared/coverage.ts'
import { variantKeyOf, writesOf } from '../../shared/LookDraws.ts'
import type { LookDraw } from '../../shared/LookDraws.ts'
import { PerMaterial } from '../../shared/PerMaterial.ts'
import { outputOf, readingThrough } from '../idPass/DerivedMaterial.ts'
import type { Output } from '../idPass/DerivedMaterial.ts'
import type { Builder } from '../internals.ts'
import { LookNodes } from './LookNodes.ts'

/** A stand-in for one of the app's materials, which three builds and caches apart from it. */
interface LookMaterial {
  material: Material & { version: number }
  source: Material
  output: Output
  /** The source is the scene's override, as for a shadow. */
  isOverride: boolean
  /** The last draw of each object. A render bundle repeats it, with no call of ours. */
  draws: WeakMap<Drawable, LookDraw>
}

function dispose({ material, isOverride }: LookMaterial): void {
  const tell = (): void => material.dispatchEvent({ type: 'dispose' })
  // three also frees such a draw with the object's own material. Twice in one event would free buffers that others share.
  if (isOverride) queueMicrotask(tell)
  else tell()
}

/**
 * Normal blending, without `transparent`. That would make three sort a batch the other way round for its ghosts, and
 * both of its draws read one list.
 */
function blendingFor({ premultipliedAlpha }: Material): Partial<Material> {
  return {
    blending: CustomBlending,
    blendEquation: AddEquation,
    blendEquationAlpha: AddEquation,
    blendSrc: premultipliedAlpha ? OneFactor : SrcAlphaFactor,
    blendSrcAlpha: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
    blendDstAlpha: OneMinusSrcAlphaFactor,
  }
}

/** The stand-ins that draw the app's materials with a look. All looks of one pass share their shaders. */
export class LookMaterials {
  readonly nodes: LookNodes = new LookNodes()
  private readonly byMaterial = new WeakMap<Material, LookMaterial>()
  private readonly byOwner = new PerMaterial<Map<string, LookMaterial>>(
    () => new Map(),
    (variants) => variants.forEach(dispose),
  )
  /** Sets the uniforms just before three reads them: a shadow may be drawn between our call and that. */
  private readonly updater = new EventNode(EventNode.OBJECT, (frame: NodeFrame) => {
    const { object, material } = frame
    const { source, output, draws } = this.byMaterial.get(material!)!
    this.nodes.set(object as Drawable, source, draws.get(object as Drawable)!, output, frame)
  })

  /** `owner` is the object's own material, which an override borrows its shape from. */
  of(source: Material, owner: Material, object: Drawable, draw: LookDraw): Material {
    const output = outputOf({ object, indexSource: draw.items === 'items' ? undefined : (draw.items as IndexSource) })
    const shaderKey = `look ${this.updater.id} ${variantKeyOf(draw)} ${output.tableBy}`
    // three has one set of uniforms for each object and material, so each look of one object needs its own.
    const needsBlending = draw.pass === 'ghost' && !isBlended(source)
    const writes = writesOf(draw.pass, source)
    const key = `${shaderKey} ${source.uuid} ${draw.slot} ${needsBlending} ${source.premultipliedAlpha} ${writes.stencilWriteMask}`
    const variants = this.byOwner.of(owner)
    if (!variants.has(key)) {
      const { addEventListener, removeEventListener, dispatchEvent } = EventDispatcher.prototype
      const material = readingThrough(source, {
        _listeners: undefined,
        addEventListener,
        removeEventListener,
        dispatchEvent,
        ...writes,
        ...(needsBlending && blendingFor(source)),
        customProgramCacheKey: () => `${shaderKey} ${source.customProgramCacheKey()}`,
      })
      variants.set(key, { material, source, output, isOverride: source !== owner, draws: new WeakMap() })
      this.byMaterial.set(material, variants.get(key)!)
    }
    const { material, draws } = variants.get(key)!
    material.version = source.version + owner.version
    draws.set(object, draw)
    return material
  }

  /** Makes the builder of one of our stand-ins run the source's own set-up, and add the look to what that gives. */
  adapt(builder: Builder, standIn: Material): void {
    const known = this.byMaterial.get(standIn)
    if (!known) return
    const { nodes } = this
    const { prebuild, addFlow, buildUpdateNodes } = builder
    const draw = known.draws.get(builder.object as Drawable)!
    const { items, cuts } = draw
    builder.prebuild = () => {
      if (builder.material === standIn) builder.material = builder.context.material = known.source
      prebuild.call(builder)
    }
    builder.addFlow = (stage, stack) => {
      if (stage === 'vertex' && cuts) stack.outputNode = nodes.place(stack.outputNode as Node<'vec4'>, builder)
      if (stage === 'fragment') nodes.fragment(stack, draw, items && known.output, builder)
      else if (items)
        stack.outputNode = nodes.vertex(stack.outputNode as Node<'vec4'>, builder.object as Drawable, known.output)
      return addFlow.call(builder, stage, stack)
    }
    builder.buildUpdateNodes = () => {
      buildUpdateNodes.call(builder)
      builder.updateNodes.unshift(this.updater)
      // Otherwise three would skip the uniforms of an object that has not changed, though its look has.
      builder.observer.hasNode = true
    }
  }

  dispose(): void {
    this.byOwner.dispose()
    this.nodes.dispose()
  }
}

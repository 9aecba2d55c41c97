import { Vector2, Vector4 } from 'three'
import type { Material } from 'three'
import { TSL } from 'three/webgpu'
import type { Node, NodeMaterial, StackNode } from 'three/webgpu'
import type { Drawable } from '../../../core/drawables.ts'
import { itemKindOf } from '../../../core/items.ts'
import type { IdRuns } from '../../../core/pickIds.ts'
import { IdTables } from '../../shared/IdTables.ts'
import { fadingOf, isPerItem, PASS_NUMBERS } from '../../shared/LookDraws.ts'
import type { LookDraw, LookPass } from '../../shared/LookDraws.ts'
import { LookTables, numbersOf } from '../../shared/LookTables.ts'
import { INDEX_FROM } from '../../shared/texel.ts'
import { floatOfBits } from '../bits.ts'
import type { Output } from '../idPass/DerivedMaterial.ts'
import { IdNodes } from '../idPass/IdNodes.ts'
import { MOST_TEXELS } from '../idPass/PairTable.ts'

const { assign, diffuseColor, Discard, Fn, If, int, output, property, uniform, varyingProperty, vec4 } = TSL

/** What is added to a material's own nodes to give each item its look, and the uniforms that are set for each draw. */
export class LookNodes {
  private readonly ids = new IdNodes()
  private readonly tables = new LookTables(MOST_TEXELS)
  private readonly attributeTables = new IdTables()
  private readonly whole = uniform(new Vector4())
  private readonly pass = uniform(0, 'int')
  /** From `fadingOf`. */
  private readonly fading = uniform(new Vector2())
  private readonly ofVertex = varyingProperty('vec4', 'r3p_vLook')
  private readonly feature = varyingProperty('uint', 'r3p_vFeature')
  /** The four numbers of `numbersOf`. */
  private readonly look = property('vec4', 'r3p_ownLook')

  set(object: Drawable, material: Material, { pass, looks, items }: LookDraw, { attribute, tableBy }: Output): void {
    const { table, runs, indexFrom, features, attributeTable } = this.ids
    const perItem = isPerItem(looks!) ? looks : undefined
    if (!isPerItem(looks!)) this.whole.value.fromArray(numbersOf(looks!))
    this.pass.value = PASS_NUMBERS[pass]
    this.fading.value.fromArray(fadingOf(material))
    table.read(perItem ? this.tables.textureOf(object, perItem) : null)
    runs.value = perItem ? (perItem.ids as IdRuns).length / 2 : 0
    indexFrom.value = INDEX_FROM[(items && itemKindOf(object)) ?? 'none']
    features.read(typeof items === 'object' && 'texture' in items ? items : null)
    if (tableBy) attributeTable.read(object.geometry.attributes[attribute!]!, this.attributeTables)
  }

  /** Passes the clip position on. A feature's triangles may be only partly in the pass, so fragments decide those. */
  vertex(position: Node<'vec4'>, object: Drawable, source: Output): Node {
    return Fn(() => {
      const clip = vec4(position).toVar()
      if (source.attribute) this.feature.assign(this.ids.indexOf(object, source))
      else if (!source.uv) {
        this.ofVertex.assign(this.lookOf(this.ids.indexOf(object, source)))
        If(this.ofVertex.w.lessThan(0), () => void clip.assign(vec4(2, 2, 2, 1)))
      }
      return clip
    })()
  }

  /** Changes a material's fragment flow. With no `source` the object has no items. */
  fragment(stack: StackNode, pass: LookPass, source: Output | undefined, material: NodeMaterial): void {
    const { look, fading } = this
    const found = Fn(() => {
      if (!source) return this.whole
      if (source.uv) return this.lookOf(this.ids.features.indexAt(source.uv))
      return source.attribute ? this.lookOf(this.feature) : this.ofVertex
    })
    stack.nodes.unshift(assign(look, found()))
    const isTinted = look.x.greaterThanEqual(0)
    // Neither a fragmentNode nor a backdrop that stands for the whole surface has a base colour to replace.
    const showsBase = !material.backdropNode || !!material.backdropAlphaNode
    const baseAt = stack.nodes.findIndex(
      (node) => showsBase && (node as { targetNode?: Node }).targetNode === diffuseColor,
    )
    if (pass !== 'shape' && baseAt >= 0)
      stack.nodes.splice(
        baseAt + 1,
        0,
        assign(diffuseColor, vec4(isTinted.select(look.xyz, diffuseColor.rgb), diffuseColor.a)),
      )
    const finished = (result: Node): Node =>
      Fn(() => {
        const color = vec4(result as Node<'vec4'>).toVar()
        if (pass !== 'shape' && baseAt < 0)
          If(isTinted, () => void color.rgb.assign(look.xyz.mul(fading.y.greaterThan(0).select(color.a, 1))))
        if (pass === 'ghost') {
          color.a.assign(fading.x.greaterThan(0).select(color.a, 1).mul(look.w))
          color.rgb.mulAssign(fading.y.greaterThan(0).select(look.w, 1))
        }
        if (source?.attribute || source?.uv) Discard(look.w.lessThan(0))
        return color
      })()
    // Of several outputs, this one is what the user sees.
    if ('isOutputStructNode' in stack.outputNode!) stack.nodes.push(assign(output, finished(output)))
    else stack.outputNode = finished(stack.outputNode!)
  }

  /** Frees the tables, which are made again as they are needed. */
  sweep(): void {
    this.tables.dispose()
    this.attributeTables.sweep()
  }

  dispose(): void {
    const { table, features, attributeTable } = this.ids
    for (const owned of [this.tables, this.attributeTables, table, features, attributeTable]) owned.dispose()
  }

  /** All below 0 for an item that is not in the pass. */
  private lookOf(index: Node<'uint'>): Node<'vec4'> {
    const { table, runs } = this.ids
    const look = vec4(this.whole).toVar()
    const item = index.toVar()
    If(runs.greaterThan(0), () => {
      const at = int(table.idOf(item, runs)).toVar()
      const [first, second] = [table.at(at).toVar(), table.at(at.add(1)).toVar()]
      look.assign(vec4(floatOfBits(first.x), floatOfBits(first.y), floatOfBits(second.x), floatOfBits(second.y)))
      const itsPass = look.w.lessThan(1).select(int(PASS_NUMBERS.ghost), int(PASS_NUMBERS.solid))
      If(this.pass.notEqual(PASS_NUMBERS.shape).and(this.pass.notEqual(itsPass)), () => void look.assign(vec4(-1)))
    })
    return look
  }
}

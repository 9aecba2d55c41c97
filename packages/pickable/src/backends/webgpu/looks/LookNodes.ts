import { Vector2, Vector4 } from 'three'
import type { Material } from 'three'
import { TSL } from 'three/webgpu'
import type { Node, NodeFrame, NodeMaterial, StackNode } from 'three/webgpu'
import { planesOf } from '../../../core/backend/Cut.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { itemKindOf } from '../../../core/items.ts'
import { overlapFor } from '../../shared/EyePlanes.ts'
import { IdTables } from '../../shared/IdTables.ts'
import { CLEAR_COLOR, clearColorOf, fadingOf, isPerItem, PASS_NUMBERS, showsColor } from '../../shared/LookDraws.ts'
import type { LookDraw } from '../../shared/LookDraws.ts'
import { LOOK_PAIRS, LookTables, numbersOf } from '../../shared/LookTables.ts'
import { INDEX_FROM } from '../../shared/texel.ts'
import { floatOfBits } from '../bits.ts'
import type { Output } from '../idPass/DerivedMaterial.ts'
import { IdNodes } from '../idPass/IdNodes.ts'
import { MOST_TEXELS, PairTable } from '../idPass/PairTable.ts'
import type { Builder } from '../internals.ts'

const {
  assign,
  diffuseColor,
  Discard,
  float,
  Fn,
  If,
  int,
  ivec2,
  output,
  property,
  uint,
  uniform,
  varyingProperty,
  vec3,
  vec4,
} = TSL
const { cameraProjectionMatrixInverse, cameraWorldMatrix } = TSL

/** What is added to a material's own nodes to give each item its look, and the uniforms that are set for each draw. */
export class LookNodes {
  private readonly ids = new IdNodes()
  readonly tables: LookTables = new LookTables(MOST_TEXELS, MOST_TEXELS)
  /** The table of the many items. `ids` has that of the few. */
  private readonly groups = new PairTable()
  private readonly groupRuns = uniform(0, 'int')
  private readonly clearColor = uniform(0, 'int')
  private readonly attributeTables = new IdTables()
  private readonly whole = uniform(new Vector4())
  private readonly pass = uniform(0, 'int')
  private readonly cutGroup = uniform(0, 'uint')
  private readonly eye = varyingProperty('vec4', 'r3p_vEye')
  /** From `fadingOf`. */
  private readonly fading = uniform(new Vector2())
  private readonly ofVertex = varyingProperty('vec4', 'r3p_vLook')
  private readonly feature = varyingProperty('uint', 'r3p_vFeature')
  /** The four numbers of `numbersOf`. */
  private readonly look = property('vec4', 'r3p_ownLook')

  set(
    object: Drawable,
    material: Material,
    { pass, looks, items, cuts, cutGroup = 0 }: LookDraw,
    { attribute, tableBy }: Output,
    { camera, renderer }: NodeFrame,
  ): void {
    const { table, runs, indexFrom, features, attributeTable } = this.ids
    const { few, many } = this.tables.of(object, looks!)
    if (!isPerItem(looks!)) this.whole.value.fromArray(numbersOf(looks!))
    this.pass.value = PASS_NUMBERS[pass]
    this.cutGroup.value = cutGroup
    if (cuts) {
      const { cut, toEye } = this.ids
      cut.set(planesOf(cuts, object), 'isArrayCamera' in camera! ? null : camera)
      cut.overlap.value = overlapFor(renderer!.currentSamples > 1)
      toEye.value.copy(cut.planes.toEye)
    }
    this.fading.value.fromArray(fadingOf(material))
    this.clearColor.value = clearColorOf(material)
    table.read(few.texture)
    runs.value = few.runs
    this.groups.read(many.texture)
    this.groupRuns.value = many.runs
    indexFrom.value = INDEX_FROM[(items && itemKindOf(object)) ?? 'none']
    features.read(typeof items === 'object' && 'texture' in items ? items : null)
    if (tableBy) attributeTable.read(object.geometry.attributes[attribute!]!, this.attributeTables)
  }

  /** Passes the clip position on, and notes where the vertex is for a cut. */
  place(position: Node<'vec4'>, builder: Builder): Node {
    return Fn(() => {
      const clip = vec4(position).toVar()
      if (!('isArrayCamera' in builder.camera)) this.eye.assign(this.ids.eyeOf(clip, builder))
      else {
        // The cameras of an array share one set of our uniforms, so their cut is made in world space. The depth goes last.
        const { xyz, z } = cameraProjectionMatrixInverse.mul(clip).toVar()
        this.eye.assign(vec4(cameraWorldMatrix.mul(vec4(xyz, 1)).xyz, z))
      }
      return clip
    })()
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
  fragment(stack: StackNode, { pass, cuts }: LookDraw, source: Output | undefined, builder: Builder): void {
    const material = builder.material as NodeMaterial
    const isInWorld = 'isArrayCamera' in builder.camera
    const { look, fading } = this
    const found = Fn(() => {
      if (cuts) this.ids.cut.measure(vec4(this.eye.xyz, isInWorld ? 1 : this.eye.w), isInWorld ? this.eye.w : undefined)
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
    if (showsColor(pass) && baseAt >= 0)
      stack.nodes.splice(
        baseAt + 1,
        0,
        assign(diffuseColor, vec4(isTinted.select(this.tinted(diffuseColor.rgb), diffuseColor.rgb), diffuseColor.a)),
      )
    const finished = (result: Node): Node =>
      Fn(() => {
        const color = vec4(result as Node<'vec4'>).toVar()
        if (showsColor(pass) && baseAt < 0) {
          const scale = fading.y.greaterThan(0).and(this.clearColor.notEqual(CLEAR_COLOR.black)).select(color.a, 1)
          If(isTinted, () => void color.rgb.assign(this.tinted(color.rgb.div(scale.max(1e-6))).mul(scale)))
        }
        if (pass === 'ghost') {
          color.a.assign(fading.x.greaterThan(0).select(color.a, 1).mul(look.w))
          color.rgb.mulAssign(fading.y.greaterThan(0).select(look.w, 1))
        }
        if (source?.attribute || source?.uv) Discard(look.w.lessThan(0))
        if (cuts) this.ids.cut.discard()
        return color
      })()
    // Of several outputs, this one is what the user sees.
    if ('isOutputStructNode' in stack.outputNode!) stack.nodes.push(assign(output, finished(output)))
    else stack.outputNode = finished(stack.outputNode!)
  }

  /** Frees the attributes' tables that have not been used since the last call. */
  sweep(): void {
    this.attributeTables.sweep()
  }

  dispose(): void {
    const { table, features, attributeTable } = this.ids
    for (const owned of [this.tables, this.groups, this.attributeTables, table, features, attributeTable])
      owned.dispose()
  }

  private tinted(own: Node<'vec3'>): Node<'vec3'> {
    const { look, clearColor } = this
    const onWhite = clearColor.equal(CLEAR_COLOR.white).select(own.x.min(own.y).min(own.z), 0)
    const onBlack = clearColor.equal(CLEAR_COLOR.black).select(own.x.max(own.y).max(own.z), 1)
    return look.xyz.mul(onBlack).add(look.xyz.oneMinus().mul(onWhite))
  }

  /** An item's own value. Where every item has one, its index is its place, and no search is needed. */
  private valueOf(span: Node<'ivec2'>, item: Node<'uint'>): Node<'uint'> {
    const first = span.x.toVar()
    const count = span.y.toVar()
    const place = first.add(int(item).lessThan(count).select(int(item), int(0))).toVar()
    If(this.groups.at(place).x.equal(item), () => {
      first.assign(place)
      count.assign(1)
    })
    return this.groups.idOf(item, count, first)
  }

  /** All below 0 for an item that is not in the pass. */
  private lookOf(index: Node<'uint'>): Node<'vec4'> {
    const { table, runs } = this.ids
    const look = vec4(this.whole).toVar()
    const item = index.toVar()
    If(runs.greaterThan(0), () => {
      const at = int(table.idOf(item, runs)).toVar()
      If(
        this.groupRuns.greaterThan(0),
        () => void at.addAssign(int(this.groups.idOf(item, this.groupRuns)).mul(LOOK_PAIRS)),
      )
      const [first, second] = [table.at(at).toVar(), table.at(at.add(1)).toVar()]
      look.assign(vec4(floatOfBits(first.x), floatOfBits(first.y), floatOfBits(second.x), floatOfBits(second.y)))
      const itsPass = look.w.lessThan(1).select(int(PASS_NUMBERS.ghost), int(PASS_NUMBERS.solid))
      const castsShadow = table.at(at.add(2)).x.notEqual(0)
      const isDrawn = this.pass
        .equal(PASS_NUMBERS.shape)
        .or(this.pass.equal(itsPass))
        .or(this.pass.equal(PASS_NUMBERS.shadow).and(castsShadow))
        .and(table.at(at.add(2)).y.equal(this.cutGroup))
      const [colors, opacities] = [ivec2(table.at(at.add(3))).toVar(), ivec2(table.at(at.add(4))).toVar()]
      If(colors.y.greaterThan(0), () => {
        const packed = this.valueOf(colors, item).toVar()
        const [red, green, blue] = [0, 10, 20].map((shift) =>
          float(
            packed
              .shiftRight(uint(shift))
              .bitAnd(uint(1023))
              .shiftLeft(packed.shiftRight(uint(30))),
          ),
        )
        const root = vec3(red!, green!, blue!).div(1023).toVar()
        look.assign(vec4(root.mul(root), look.w))
      })
      If(
        opacities.y.greaterThan(0).and(look.w.greaterThanEqual(0)),
        () => void look.w.assign(floatOfBits(this.valueOf(opacities, item))),
      )
      If(isDrawn.not(), () => void look.assign(vec4(-1)))
    })
    return look
  }
}

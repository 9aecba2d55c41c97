import { Matrix4, Vector2, Vector4 } from 'three'
import { IndexNode, TSL } from 'three/webgpu'
import type { Node, NodeMaterial } from 'three/webgpu'
import type { Drawable } from '../../../core/drawables.ts'
import { OCCLUDER } from '../../../core/pickIds.ts'
import { DETAIL, INDEX_FROM } from '../../shared/texel.ts'
import { floatBits, packPair } from '../bits.ts'
import type { Builder } from '../internals.ts'
import { AttributeTable } from './AttributeTable.ts'
import { CaptureNodes } from './CaptureNodes.ts'
import { CutNodes } from './CutNodes.ts'
import type { Output } from './DerivedMaterial.ts'
import { FeatureTextureNodes } from './FeatureTextureNodes.ts'
import { PairTable } from './PairTable.ts'
import type { VaryingPlan } from './varyings.ts'

const { assign, attribute, Discard, expression, float, Fn, If, int, modelViewMatrix, positionLocal, property } = TSL
const { uint, uniform, uvec2, uvec4, varyingProperty, vec2, vec3, vec4, vertexIndex } = TSL

/** WGSL declares the built-in for the stage that asks, so call this as a node is built. */
const fragCoordOf = (builder: Builder): Node<'vec4'> =>
  expression(builder.getFragCoord().replace(/\.xy$/, ''), 'vec4') as Node as Node<'vec4'>

/** What is added to a material's own nodes to make it write the ID texel, and the uniforms that are set for each draw. */
export class IdNodes {
  readonly id = uniform(0, 'uint')
  /** One of `INDEX_FROM`. */
  readonly indexFrom = uniform(0, 'int')
  readonly table: PairTable = new PairTable()
  readonly features: FeatureTextureNodes = new FeatureTextureNodes()
  readonly attributeTable: AttributeTable = new AttributeTable()
  readonly capture: CaptureNodes = new CaptureNodes()
  readonly cut: CutNodes = new CutNodes()
  /** How many `IdRuns` the table holds. */
  readonly runs = uniform(0, 'int')
  readonly toEye = uniform(new Matrix4())
  readonly toClip = uniform(new Matrix4())
  /** The clip z over w of a depth is `depth * x + y`. With a logarithmic buffer, z and w are the camera's near and far. */
  readonly depthMapping = uniform(new Vector4())
  /** The least alpha at which a fragment is drawn, if it can be picked and if it only hides. Below 0 is any. */
  readonly leastAlpha = uniform(new Vector2())
  readonly additive = uniform(0, 'int')
  /** Draws what is too faint to be picked, in place of the rest. */
  readonly faint = uniform(0, 'int')
  /** The z is to include the material's polygon offset, because it decides what hides what. */
  readonly offsetsDepth = uniform(0, 'int')
  /** One of `DETAIL`. */
  readonly detail = uniform(0, 'int')

  /** The canvas's own size and viewport, and what takes a fragment's position in the target to that on the canvas. */
  readonly screenSize = uniform(new Vector2())
  readonly viewport = uniform(new Vector4())
  readonly fragmentOrigin = uniform(new Vector2())
  /** What the camera's image is stretched over on the canvas, and `clipTransformFor` that. */
  readonly image = uniform(new Vector4())
  readonly toTarget = uniform(new Vector4())

  private readonly item = varyingProperty('uvec2', 'r3p_vItem')
  private readonly eye = varyingProperty('vec4', 'r3p_vEye')
  /** The eye-space z and the detail. */
  private readonly surface = property('uvec2', 'r3p_surface')
  // Not three's own node, so that it can be told whether the material reads that one.
  private readonly instance = new IndexNode('instance')

  /** In place of three's `screenCoordinate`. */
  screenCoordinate(builder: Builder): Node<'vec2'> {
    const rowsRunUp = builder.isFlipY()
    return Fn(() =>
      fragCoordOf(builder)
        .xy.mul(vec2(1, rowsRunUp ? -1 : 1))
        .add(this.fragmentOrigin),
    )()
  }

  /** Passes the vertex's clip position on, and notes what it belongs to and where it is. */
  vertex(position: Node<'vec4'>, builder: Builder, output: Output, plan: VaryingPlan): Node {
    const object = builder.object as Drawable
    const { indexFrom, table, item, eye } = this
    return Fn(() => {
      const clip = vec4(position).toVar()
      const index = this.indexOf(object, output)
      const found = uvec2(this.id, index).toVar()
      // An index that is in a texture is not known until the fragment, so every vertex is kept.
      if (output.uv) If(found.x.equal(uint(0)), () => void found.x.assign(uint(1)))
      else {
        If(indexFrom.equal(INDEX_FROM.table), () => void found.assign(table.at(int(this.instance)).yx)).ElseIf(
          this.runs.greaterThan(0),
          () => void found.x.assign(table.idOf(index, this.runs)),
        )
      }
      if (plan !== 'fewest' || output.hasItems) item.assign(found)
      const inEye = this.eyeOf(clip, builder)
      if (plan !== 'fewest') eye.assign(inEye)
      if (output.vertices) {
        const copy = object.isBatchedMesh || output.attribute ? found.y : this.instance
        clip.assign(this.capture.vertex(inEye, found.x, copy, !!object.isBatchedMesh))
      }
      clip.xy.assign(clip.xy.mul(this.toTarget.xy).add(this.toTarget.zw.mul(clip.w)))
      // The vertices of one triangle may differ in an attribute, and moving only some away would bend it.
      if (output.vertices || !output.attribute) If(found.x.equal(uint(0)), () => void clip.assign(vec4(2, 2, 2, 1)))
      return clip
    })()
  }

  /** The fragment's first statement: on the fallback, derivatives are undefined once the material has discarded. */
  measureSurface(ownDepth: Node<'float'> | null, { isCut }: Output, builder: Builder, plan: VaryingPlan): Node {
    const measured = Fn(() => {
      const inEye = plan === 'fewest' ? this.eyeOfFragment(builder) : this.eye
      if (isCut) this.cut.measure(inEye)
      const at = inEye.xyz.div(inEye.w).toVar()
      if (ownDepth) at.assign(this.atDepth(at, float(ownDepth)))
      const alongX = at.dFdx().toVar()
      const alongY = at.dFdy().toVar()
      // A normal's sign is settled later, so the upper half of an octahedron is enough.
      const normal = alongX.normalize().cross(alongY.normalize()).toVar()
      const upwards = normal.z.lessThan(0).select(-1, 1)
      const detail = packPair(normal.xy.div(normal.abs().dot(vec3(upwards)))).toVar()
      If(this.detail.equal(DETAIL.slope), () => void detail.assign(floatBits(alongX.z.abs().add(alongY.z.abs()))))
      If(this.detail.equal(DETAIL.neverHidden), () => void detail.assign(floatBits(float(1e30))))
      if (!ownDepth) If(this.offsetsDepth.equal(1), () => void at.assign(this.atDepth(at, fragCoordOf(builder).z)))
      return uvec2(floatBits(at.z), detail)
    })
    return assign(this.surface, measured())
  }

  /** Drops the fragment if its colour is too faint, and gives the texel. */
  fragment(result: Node<'vec4'>, { uv, attribute: name, hasItems, isCut }: Output, plan: VaryingPlan): Node {
    const { leastAlpha } = this
    const item = plan === 'fewest' && !hasItems ? uvec2(this.id, uint(0)) : this.item
    return Fn(() => {
      const color = vec4(result).toVar()
      const alpha = color.a.toVar()
      If(this.additive.equal(1), () => void alpha.mulAssign(color.r.max(color.g).max(color.b).max(0).sqrt()))
      const least = item.x.equal(uint(OCCLUDER)).select(leastAlpha.y, leastAlpha.x).toVar()
      const isFaint = least.greaterThanEqual(0).and(alpha.clamp().lessThan(least).or(alpha.lessThanEqual(0)))
      Discard(isFaint.toInt().notEqual(this.faint))
      if (isCut) this.cut.discard()
      if (name) Discard(item.x.equal(uint(0)))
      if (!uv) return uvec4(item, this.surface)
      const found = uvec2(item.x, this.features.indexAt(uv)).toVar()
      If(this.runs.greaterThan(0), () => void found.x.assign(this.table.idOf(found.y, this.runs)))
      Discard(found.x.equal(uint(0)))
      return uvec4(found, this.surface)
    })()
  }

  /** The index of the vertex's item, unless that is in a texture. */
  indexOf(object: Drawable, output: Output): Node<'uint'> {
    const { indexFrom } = this
    const index = uint(0).toVar()
    If(indexFrom.equal(INDEX_FROM.point), () => void index.assign(vertexIndex))
    If(indexFrom.equal(INDEX_FROM.instance), () => void index.assign(this.instance))
    if (object.isBatchedMesh) index.assign(varyingProperty('uint', 'vBatchIndirectId'))
    if (output.tableBy)
      index.assign(
        this.attributeTable.at(output.tableBy === 'vertex' ? vertexIndex : (this.instance as Node as Node<'uint'>)),
      )
    else if (output.attribute) index.assign(float(attribute<'float'>(output.attribute)).round().toUint())
    return index
  }

  /**
   * Under perspective x, y and w give the position, free of the depth buffer's rounding and of any bias on z. A shader
   * that has rescaled all four leaves only z to tell the distance. The vertex's own place tells which it has done.
   */
  eyeOf(clip: Node<'vec4'>, ofVertex?: Builder): Node<'vec4'> {
    const { material, object } = ofVertex ?? {}
    const mayRescale =
      (material as NodeMaterial | undefined)?.vertexNode && (object as Drawable).geometry.hasAttribute('position')
    const inEye = this.toEye.mul(clip).toVar()
    let keepsScale = clip.w.sub(1).abs().lessThanEqual(1e-6)
    if (mayRescale) {
      const offBy = (z: Node<'float'>): Node<'float'> => z.sub(modelViewMatrix.mul(vec4(positionLocal, 1)).z).abs()
      const isRescaled = inEye.w
        .sub(1)
        .abs()
        .greaterThan(1e-3)
        .and(offBy(inEye.z.div(inEye.w)).lessThan(offBy(inEye.z)))
      keepsScale = keepsScale.or(isRescaled)
    }
    If(keepsScale.not(), () => void inEye.w.assign(1))
    return inEye
  }

  private eyeOfFragment(builder: Builder): Node<'vec4'> {
    const { image, depthMapping } = this
    const { z, w } = fragCoordOf(builder)
    const across = this.screenCoordinate(builder).sub(image.xy).div(image.zw).mul(2).sub(1)
    return this.eyeOf(vec4(across.x, across.y.negate(), z.mul(depthMapping.x).add(depthMapping.y), 1).div(w).toVar())
  }

  /** The point on the same line of sight that has this depth. */
  private atDepth(at: Node<'vec3'>, depth: Node<'float'>): Node<'vec3'> {
    const { x: scale, y: offset, z: near, w: far } = this.depthMapping
    const clip = this.toClip.mul(vec4(at, 1)).toVar()
    const moved = this.toEye.mul(vec4(clip.xy, depth.mul(scale).add(offset).mul(clip.w), clip.w)).toVar()
    If(far.greaterThan(0), () => void moved.assign(vec4(at.mul(far.div(near).pow(depth).mul(near)), at.z.negate())))
    return moved.xyz.div(moved.w)
  }
}

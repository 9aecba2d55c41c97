import { Matrix4, Mesh } from 'three'
import type { Box3, Layers, Object3D } from 'three'
import type { LookSource } from '../../backend/LookPainter.ts'
import type { ObjectLooks } from '../../backend/ObjectLooks.ts'
import { isCap } from '../../caps.ts'
import { askPackages } from '../../compat/packages.ts'
import { isDrawable, materialsOf } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { itemCountOf } from '../../items.ts'
import { featuresIn } from '../../store/featuresOf.ts'
import type { Features } from '../../store/featuresOf.ts'
import { includesIndex } from '../../store/indices.ts'
import { listItems } from '../../store/listItems.ts'
import type { PickableRecord, Registry } from '../../store/registry.ts'
import type { Stamp } from '../culling/Memo.ts'
import type { ShownScene } from '../shown/ShownScene.ts'
import { addDrawable, isPlacedByShader, updateBones } from './addDrawable.ts'
import { addFeatures } from './addFeatures.ts'
import { BoxBuilder, canMeasure, drawnSpanOf, ShapeCache } from './BoxBuilder.ts'
import type { BoxCache } from './BoxCache.ts'

export interface MeasureOptions {
  /** `'local'` gives the box in the frame of the object that is measured. @default 'world' */
  space?: 'world' | 'local'
  /** `false` leaves out the Pickables inside it. */
  nested?: boolean
  /** Also counts what is not `visible` inside it. */
  includeHidden?: boolean
  /** Leaves out what a camera with these does not draw. */
  layers?: Layers
  /** Leaves out what an `<Appearance>` hides. */
  looks?: LookSource
  /** Measures what its frame showed: no bone is updated, and what has been hidden since counts. */
  shown?: ShownScene
  /** For a caller that measures the same things again and again. */
  cache?: BoxCache
  /** A box in an object's own frame that holds it and is quick to find, to take in place of its vertices. */
  estimate?(object: Drawable): Box3 | undefined
}

/** An object with all that is inside it, or else only some of a Pickable's items. */
export interface MeasureTarget {
  object: Object3D
  indices?: readonly number[]
}

export interface Measured {
  /** Empty where nothing is drawn. */
  box: Box3
  /** The first object that counted. */
  first: Drawable | undefined
  /** An `<Appearance>` has hidden something. */
  hasHidden: boolean
  /** How much work it took. */
  verticesRead: number
}

export function isItemHidden(looks: ObjectLooks | undefined, index: number): boolean {
  return looks !== undefined && looks.hasHidden && looks.sharedAt(index).hidden
}

class Measurement {
  readonly shapes = new ShapeCache()
  readonly total = new BoxBuilder(this.shapes)
  first: Drawable | undefined
  hasHidden = false

  private readonly registry: Registry
  private readonly options: MeasureOptions
  private readonly measuredWhole = new Set<Object3D>()
  private readonly slotsByMesh = new Map<Drawable, Map<unknown, number>>()

  constructor(registry: Registry, options: MeasureOptions) {
    this.registry = registry
    this.options = options
  }

  add({ object: root, indices }: MeasureTarget): void {
    const { registry, measuredWhole } = this
    const { space, nested = true, includeHidden, shown } = this.options
    const visit = (object: Object3D, toFrame: Matrix4, isThrough: boolean): void => {
      const owner = registry.at(object)
      if (owner && owner !== 'through') {
        // Indices count in a Pickable's own contents, and in those of nested ones that cannot be selected.
        const isApart = !nested || (indices && registry.selectableIn([owner]))
        if (measuredWhole.has(object) || (isApart && object !== root)) return
        if (!indices) measuredWhole.add(object)
      }
      if (owner) isThrough = owner === 'through'
      if (!isThrough) {
        const mesh = askPackages('meshBehind', object)
        if (mesh) this.addPlaceholder(object, mesh, toFrame, indices)
        else if (isDrawable(object)) this.addObject(object, toFrame, indices)
      }
      for (const child of object.children) {
        if (!child.visible && !includeHidden && !shown?.drewAnyOf(child)) continue
        visit(child, space === 'local' ? toFrame.clone().multiply(child.matrix) : child.matrixWorld, isThrough)
      }
    }
    visit(root, space === 'local' ? new Matrix4() : root.matrixWorld, false)
  }

  private shows(object: Drawable): boolean {
    const { includeHidden, layers } = this.options
    return includeHidden || ((layers?.test(object.layers) ?? true) && materialsOf(object).some((one) => one?.visible))
  }

  /** drei writes an instance's matrix a frame after its placeholder has moved, so the placeholder is asked. */
  private addPlaceholder(placeholder: Object3D, mesh: Drawable, toFrame: Matrix4, indices?: readonly number[]): void {
    const { looks } = this.options
    // drei lists a placeholder one render after it has mounted.
    const slot = indices || looks ? this.slotOf(placeholder, mesh) : undefined
    if (indices && (slot === undefined || !includesIndex(indices, slot))) return
    if (slot !== undefined && isItemHidden(looks?.looksOf(mesh), slot)) this.hasHidden = true
    else if (this.shows(mesh) && canMeasure(mesh) && toFrame.getMaxScaleOnAxis() > 0) {
      const shape = new Mesh(mesh.geometry, mesh.material)
      this.first ??= mesh
      this.grow(placeholder, shape, toFrame, [], (into, matrix) =>
        into.addShape(shape, drawnSpanOf(shape.geometry), matrix),
      )
    }
  }

  private slotOf(placeholder: Object3D, mesh: Drawable): number | undefined {
    const { slotsByMesh } = this
    if (!slotsByMesh.has(mesh))
      slotsByMesh.set(mesh, new Map(askPackages('placeholdersOf', mesh)?.map(({ current }, slot) => [current, slot])))
    return slotsByMesh.get(mesh)!.get(placeholder)
  }

  private addObject(object: Drawable, toFrame: Matrix4, indices?: readonly number[]): void {
    if (
      isCap(object) ||
      !this.shows(object) ||
      askPackages('isHandle', object) ||
      askPackages('placeholdersOf', object)
    )
      return
    const looks = this.options.looks?.looksOf(object)
    const hiding = looks?.hasHidden ? looks : undefined
    if (hiding) this.hasHidden = true
    if (hiding && !hiding.hasSolid && !hiding.hasGhosts) return
    this.first ??= object

    const estimate = object.isSprite || isPlacedByShader(object) ? undefined : this.options.estimate?.(object)
    if (estimate) return this.total.addBox(estimate, toFrame)
    if (!this.options.shown) updateBones(object)
    this.grow(object, object, toFrame, [indices, hiding], (into, matrix) => {
      const features = featuresIn(this.registry, object)
      const shown = hiding
        ? (indices ?? this.itemsOf(object, features)).filter((index) => !isItemHidden(hiding, index))
        : indices
      if (features && shown) addFeatures(into, object, matrix, features, shown, this.registry.readTexture)
      else addDrawable(into, object, matrix, shown)
    })
  }

  private itemsOf(object: Drawable, features: Features | undefined): number[] {
    const { registry } = this
    if (!features) return [...Array(itemCountOf(object)).keys()]
    // A Pickable that cannot be selected may have its `indexBy` from the one round it.
    const path = registry.pathOf(registry.nearest(object) as PickableRecord)
    return listItems(
      registry,
      path.findLast(({ options }) => options.indexBy)!,
    )
  }

  private grow(
    key: Object3D,
    object: Drawable,
    toFrame: Matrix4,
    stamp: Stamp,
    add: (into: BoxBuilder, matrix: Matrix4) => void,
  ): void {
    const { cache } = this.options
    if (!cache) return add(this.total, toFrame)
    const box = cache.get(key, object, toFrame, stamp, (matrix) => {
      const own = new BoxBuilder(this.shapes)
      add(own, matrix)
      return own.box
    })
    this.total.box.union(box)
  }
}

/**
 * The tight box round what these targets draw, as they are posed now. `boundsOf`, framing, box proxies and the gizmo
 * all measure by this. The targets' matrices must be up to date.
 */
export function measure(registry: Registry, targets: Iterable<MeasureTarget>, options: MeasureOptions = {}): Measured {
  const measurement = new Measurement(registry, options)
  for (const target of targets) measurement.add(target)
  const { total, first, hasHidden, shapes } = measurement
  return { box: total.box, first, hasHidden, verticesRead: shapes.verticesRead }
}

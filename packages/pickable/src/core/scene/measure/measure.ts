import type { Box3, Layers, Object3D } from 'three'
import type { LookSource } from '../../backend/LookPainter.ts'
import { askPackages } from '../../compat/packages.ts'
import { isDrawable, materialsOf } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { featuresOf, indexByOf } from '../../store/featuresOf.ts'
import type { ReadTexture } from '../../store/listFeatures.ts'
import { itemCountOf } from '../../items.ts'
import { idOfItem } from '../../pickIds.ts'
import { includesIndex } from '../../store/indices.ts'
import type { PickableRecord, Registry } from '../../store/registry.ts'
import type { PickSelection } from '../../store/selection.ts'
import { addDrawable, canMeasure, updateBones } from './addDrawable.ts'
import { addFeatures } from './addFeatures.ts'
import { drawnSpanOf, WorldBox } from './BoxBuilder.ts'

export interface BoundsOptions {
  /** Also counts what has `visible={false}` inside the target. The target itself always counts. @default false */
  includeHidden?: boolean
}

export interface MeasureOptions extends BoundsOptions {
  readTexture: ReadTexture
  /** Leaves out what a camera with these does not draw. */
  layers?: Layers
  /** Leaves out what an `<Appearance>` hides. */
  looks?: LookSource
}

/** The tight box in world space round what these entries name, or `null` where they draw nothing. */
export function measure(registry: Registry, entries: PickSelection, options: MeasureOptions): Box3 | null {
  const { includeHidden, layers, looks, readTexture } = options
  const into = new WorldBox()
  const measuredWhole = new Set<Object3D>()
  const shows = (object: Drawable): boolean =>
    includeHidden || ((layers?.test(object.layers) ?? true) && materialsOf(object).some((one) => one?.visible))

  const slotsByMesh = new Map<Drawable, Map<unknown, number>>()

  /** A Pickable that cannot be selected may have its `indexBy` from the one round it. */
  const numberedBy = (owner: PickableRecord): PickableRecord =>
    registry.pathOf(owner).findLast(({ options: { indexBy } }) => indexBy) ?? owner

  function isHidden(object: Drawable, index: number): boolean {
    const found = looks?.looksOf(object)
    return !!found && found.palette[idOfItem(found.ids, index)]!.hidden
  }

  /** drei writes an instance's matrix a frame after its placeholder has moved, so the placeholder is asked. */
  function addPlaceholder(placeholder: Object3D, mesh: Drawable, indices?: readonly number[]): void {
    if (!slotsByMesh.has(mesh))
      slotsByMesh.set(mesh, new Map(askPackages('placeholdersOf', mesh)?.map(({ current }, slot) => [current, slot])))
    // drei lists a placeholder one render after it has mounted.
    const slot = slotsByMesh.get(mesh)!.get(placeholder)
    if (slot === undefined ? indices : (indices && !includesIndex(indices, slot)) || isHidden(mesh, slot)) return
    if (shows(mesh) && canMeasure(mesh)) into.addShape(mesh, drawnSpanOf(mesh.geometry), placeholder.matrixWorld)
  }

  function add(object: Drawable, owner: PickableRecord, indices?: readonly number[]): void {
    if (!shows(object) || askPackages('isHandle', object) || askPackages('placeholdersOf', object)) return
    const features = featuresOf(object, indexByOf(registry, owner))
    const found = looks?.looksOf(object)
    let shown = indices
    if (found?.hasHidden) {
      if (!found.hasSolid && !found.hasGhosts) return
      const items = indices ?? (features ? registry.itemsOf(numberedBy(owner).id) : itemCountOf(object))
      shown = (typeof items === 'number' ? [...Array(items).keys()] : items).filter((index) => !isHidden(object, index))
    }
    updateBones(object)
    if (features && shown) addFeatures(into, object, features, shown, readTexture)
    else addDrawable(into, object, shown)
  }

  for (const { id, indices } of entries) {
    const record = registry.get(id)
    if (!record || measuredWhole.has(record.object)) continue
    const visit = (object: Object3D, outer: PickableRecord | 'through'): void => {
      const own = registry.at(object)
      const owner = own ?? outer
      if (own && own !== 'through') {
        // Indices count in a Pickable's own contents, and in those of nested ones that cannot be selected.
        if (indices ? own !== record && registry.selectableIn([own]) : measuredWhole.has(object)) return
        if (!indices) measuredWhole.add(object)
      }
      if (owner !== 'through') {
        const mesh = askPackages('meshBehind', object)
        if (mesh) addPlaceholder(object, mesh, indices)
        else if (isDrawable(object)) add(object, owner, indices)
      }
      for (const child of object.children) if (child.visible || includeHidden) visit(child, owner)
    }
    record.object.updateWorldMatrix(true, false)
    // Only this one brings a skin's bind matrix up to date.
    record.object.updateMatrixWorld(true)
    visit(record.object, record)
  }
  return into.box.isEmpty() ? null : into.box
}

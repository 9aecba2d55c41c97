import type { Box3, Layers, Object3D } from 'three'
import { askPackages } from '../../compat/packages.ts'
import { isDrawable, materialsOf } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { featuresOf, indexByOf } from '../../features/featuresOf.ts'
import type { ReadTexture } from '../../features/listFeatures.ts'
import type { PickableRecord, Registry } from '../../store/registry.ts'
import type { PickSelection } from '../../store/selection.ts'
import { addDrawable, canMeasure, updateBones } from './addDrawable.ts'
import { addFeatures } from './addFeatures.ts'
import { drawnSpanOf, WorldBox } from './WorldBox.ts'

export interface BoundsOptions {
  /** Also counts what has `visible={false}` inside the target. The target itself always counts. @default false */
  includeHidden?: boolean
}

export interface MeasureOptions extends BoundsOptions {
  readTexture: ReadTexture
  /** Leaves out what a camera with these does not draw. */
  layers?: Layers
}

/** The tight box in world space round what these entries name, or `null` where they draw nothing. */
export function measure(registry: Registry, entries: PickSelection, options: MeasureOptions): Box3 | null {
  const { includeHidden, layers, readTexture } = options
  const into = new WorldBox()
  const measuredWhole = new Set<Object3D>()
  const shows = (object: Drawable): boolean =>
    includeHidden || ((layers?.test(object.layers) ?? true) && materialsOf(object).some((one) => one?.visible))

  /** drei writes an instance's matrix a frame after its placeholder has moved, so the placeholder is asked. */
  function addPlaceholder(placeholder: Object3D, mesh: Drawable): void {
    if (shows(mesh) && canMeasure(mesh)) into.addShape(mesh, drawnSpanOf(mesh.geometry), placeholder.matrixWorld)
  }

  function add(object: Drawable, owner: PickableRecord, indices?: readonly number[]): void {
    if (!shows(object) || askPackages('isHandle', object) || askPackages('placeholdersOf', object)) return
    updateBones(object)
    const features = indices && featuresOf(object, indexByOf(registry, owner))
    if (features) addFeatures(into, object, features, indices, readTexture)
    else addDrawable(into, object, indices)
  }

  for (const { id, indices } of entries) {
    const record = registry.get(id)
    if (!record || measuredWhole.has(record.object)) continue
    const listedByMesh = new Map<Drawable, Set<unknown>>()
    const isListed = (placeholder: Object3D, mesh: Drawable): boolean => {
      if (!indices) return true
      if (!listedByMesh.has(mesh)) {
        const placeholders = askPackages('placeholdersOf', mesh)
        listedByMesh.set(mesh, new Set(indices.map((index) => placeholders?.[index]?.current)))
      }
      return listedByMesh.get(mesh)!.has(placeholder)
    }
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
        if (mesh && isListed(object, mesh)) addPlaceholder(object, mesh)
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

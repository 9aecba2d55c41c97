import { Matrix4 } from 'three'
import type { LOD, Object3D, Vector3 } from 'three'
import { planesOf } from '../core/backend/Cut.ts'
import { askPackages } from '../core/compat/packages.ts'
import { isDrawable, materialsOf } from '../core/drawables.ts'
import type { Drawable } from '../core/drawables.ts'
import { isIn } from '../core/scene/traverse.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import { hasItemMatrices, itemMatrixOf } from '../core/store/KeptPose.ts'
import type { PickableRecord, Registry } from '../core/store/registry.ts'
import type { Anchor } from './Anchor.ts'
import { ownObjects } from './ownObjects.ts'
import { blendNow, canReadVertices, worldMatrixNow } from './placeNow.ts'

/** As a part of its coordinates: an anchor on a cap may be this far beyond the plane. */
const ROUNDING = 1e-5
/** Bounds the memory of each pin in a Pickable of thousands of unnamed meshes. */
const MOST_LATER = 256

/** The top of the object's tree, unless something on the way is invisible. Any level of an LOD stands for the others. */
export function shownRootOf(object: Object3D): Object3D | undefined {
  for (let node = object; node.visible || (node.parent as LOD | null)?.isLOD; node = node.parent) {
    if (!node.parent) return node
  }
  return undefined
}

/** Follows one anchor through the scene, as its part moves, goes and comes back. */
export class AnchorTracker {
  /** The object that the anchor names, or the first of the Pickable's if it names none. */
  part: Object3D | undefined
  private readonly anchor: Anchor
  private readonly registry: Registry
  private readonly resources: ViewResources | undefined
  private readonly matrix = new Matrix4()
  private record: PickableRecord | undefined
  /** The objects that came after its own. One of them gets its number when it goes, and must not get the pin. */
  private laterIds: number[] = []
  /** Which instance a placeholder was when it was last looked for. */
  private slot = 0

  /** Without a view, it knows of no Appearance or Section. */
  constructor(anchor: Anchor, registry: Registry, resources?: ViewResources) {
    this.anchor = anchor
    this.registry = registry
    this.resources = resources
  }

  /** Its id has passed to another Pickable, or to none, since it was last located. */
  get isStale(): boolean {
    return this.registry.get(this.anchor.id) !== this.record
  }

  /** Gives `into` the anchor's place in the world, and returns the scene. `undefined` if it is gone, hidden or cut away. */
  locate(into: Vector3): Object3D | undefined {
    const placed = this.place(into)
    const root = placed && shownRootOf(placed.carrier)
    if (!root || !placed.drawn) return root
    const { drawn, item } = placed
    if (this.anchor.object !== undefined && !materialsOf(drawn).some((material) => material?.visible)) return undefined
    return this.isHidden(drawn, item) || this.isCutAway(drawn, item ?? 0, into) ? undefined : root
  }

  /** Gives `into` the anchor's place in the world, shown or not, and returns what it is on. `undefined` if that is gone. */
  place(into: Vector3): { carrier: Object3D; drawn?: Drawable; item?: number } | undefined {
    const { anchor, matrix } = this
    this.findPart()
    const { record, part } = this
    const carrier = anchor.object === undefined ? record?.object : part
    if (!carrier) return undefined
    const meshBehind = part && askPackages('meshBehind', part)
    const drawn = meshBehind ?? (part && isDrawable(part) ? part : undefined)
    const instance = meshBehind ? this.slotIn(meshBehind) : anchor.instance
    into.fromArray(anchor.point)
    if (anchor.object !== undefined && !(drawn && this.placeIn(drawn, instance, into))) return undefined
    into.applyMatrix4(worldMatrixNow(anchor.object === undefined ? carrier : drawn!, matrix))
    return Number.isFinite(into.x + into.y + into.z) ? { carrier, drawn, item: anchor.index ?? instance } : undefined
  }

  /** It keeps to the object that it has found, so that siblings may come and go. */
  private findPart(): void {
    const { registry, anchor } = this
    if (!this.isStale && this.part && isIn(this.part, this.record!.object)) return
    this.record = registry.get(anchor.id)
    const [part, ...later] = this.record ? ownObjects(registry, this.record, anchor.name).slice(anchor.object) : []
    this.part = part && !this.laterIds.includes(part.id) ? part : undefined
    if (this.part && anchor.object !== undefined) this.laterIds = later.slice(0, MOST_LATER).map(({ id }) => id)
  }

  private slotIn(mesh: Drawable): number {
    const placeholders = askPackages('placeholdersOf', mesh) ?? []
    if (placeholders[this.slot]?.current !== this.part)
      this.slot = placeholders.findIndex(({ current }) => current === this.part)
    return this.slot
  }

  private isHidden(drawn: Drawable, item: number | undefined): boolean {
    const looks = this.resources?.looks?.looksOf(drawn)
    if (!looks?.hasHidden) return false
    return item === undefined ? !looks.hasSolid && !looks.hasGhosts : looks.at(item).hidden
  }

  private isCutAway(drawn: Drawable, item: number, point: Vector3): boolean {
    const looks = this.resources?.looks?.looksOf(drawn)
    if (!looks?.hasCuts) return false
    const slack = ROUNDING * Math.hypot(1, ...this.anchor.point)
    return planesOf(looks.sharedAt(item).cuts, drawn, true).some((plane) => plane.distanceToPoint(point) < -slack)
  }

  /** Takes the point to the object's space. False if its vertices or its instance are gone. */
  private placeIn(drawn: Drawable, instance: number | undefined, point: Vector3): boolean {
    const { vertices, weights } = this.anchor
    if (vertices && canReadVertices(drawn)) {
      if (Math.max(...vertices) >= drawn.geometry.attributes.position!.count) return false
      blendNow(drawn, vertices, weights!, point)
    }
    if (instance === undefined) return true
    const matrix = instance >= 0 && hasItemMatrices(drawn) && itemMatrixOf(drawn, instance, this.matrix)
    if (matrix) point.applyMatrix4(matrix)
    return !!matrix
  }
}

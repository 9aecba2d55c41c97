import type { Drawable } from '../core/drawables.ts'
import type { ClientPoint, FindOptions, HitCamera, HitSource, HoverSource, ViewPoint } from '../core/input/HitSource.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import { featuresIn } from '../core/store/featuresOf.ts'
import { itemOf } from '../core/store/findItem.ts'
import { setOrigin } from '../core/store/HitOrigin.ts'
import { hasItemMatrices, KeptPose } from '../core/store/KeptPose.ts'
import { ownerOfDrawn } from '../core/store/ownership.ts'
import type { Registry } from '../core/store/registry.ts'
import { aimAt } from './aim.ts'
import type { Aim, TestTarget } from './aim.ts'

/** In CSS pixels. Further than a pointer may stray in a click. */
const SPACING = 100

/** Stands in for the GPU: each target gets a made-up position, and a pick there finds that target. */
export class AimedSource implements Partial<HitSource> {
  readonly hover: HoverSource = { find: (...query) => this.find(...query), peek: () => undefined, forget() {} }
  private readonly registry: Registry
  private readonly aims: Aim[] = []

  constructor(registry: Registry) {
    this.registry = registry
  }

  place(target: TestTarget): ClientPoint {
    return { clientX: (this.aims.push(aimAt(this.registry, target)) - 1) * SPACING, clientY: 0 }
  }

  fromClient({ clientX, clientY }: ClientPoint): ViewPoint {
    return [clientX, clientY]
  }

  cameraOf({ hit }: ResolvedHit): HitCamera {
    const rayAt: HitCamera['rayAt'] = (x) => this.aims[x / SPACING]!.ray.clone()
    return { forward: hit.ray.direction.clone(), rayAt, dragTo: (x, y) => ({ ray: rayAt(x, y), isFollowing: false }) }
  }

  findNext(x: number, y: number, options: FindOptions): Promise<ResolvedHit | null> {
    return this.find(x, y, options)
  }

  /** Nothing is known of what lies behind a target, so one that is disabled or ignored is a miss. */
  async find(x: number, _: number, { ownerOf, ignore = [] }: FindOptions): Promise<ResolvedHit | null> {
    const { registry } = this
    const { on } = this.aims[x / SPACING]!
    if (!on) return null
    const { record, hit } = on
    if ((ownerOf ? ownerOf(record.object) : ownerOfDrawn(registry, record.object)) !== record) return null
    const path = registry.pathOf(record)
    const ids = path.map(({ id }) => id)
    if (ignore.some(({ id, indices }) => ids.includes(id) && (!indices || indices.includes(hit.index!)))) return null
    const selected = registry.selectableIn(path)
    const indexed = hit.index !== undefined && selected?.options.indexed === true
    const item = hit.index === undefined ? null : itemOf(registry, record, hit.index)
    const found = { ...hit, ...(item && { item }), path: ids, data: record.options.data, point: hit.point.clone() }
    const object = hit.object as Drawable
    object.updateWorldMatrix(true, false)
    const instance = hasItemMatrices(object) && !featuresIn(registry, object) ? hit.index : undefined
    const ownerMatrix = record.object.matrixWorld.clone()
    setOrigin(found, { registry, owner: record, ownerMatrix, pose: new KeptPose(object), instance })
    return {
      hit: found,
      owner: record,
      path,
      selects: selected ? { record: selected, indexed } : null,
    } as Omit<ResolvedHit, 'pass'> as ResolvedHit
  }
}

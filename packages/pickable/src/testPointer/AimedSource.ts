import type { Ray } from 'three'
import type { ClientPoint, FindOptions, HitSource, ViewPoint } from '../core/input/HitSource.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import { ownerOfDrawn } from '../core/store/ownership.ts'
import type { Registry } from '../core/store/registry.ts'
import { aimAt } from './aim.ts'
import type { Aim, TestTarget } from './aim.ts'

/** In CSS pixels. Further than a pointer may stray in a click. */
const SPACING = 100

/** Stands in for the GPU: each target gets a made-up position, and a pick there finds that target. */
export class AimedSource implements Pick<HitSource, 'find' | 'fromClient'> {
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

  rayAt(x: number): Ray {
    return this.aims[x / SPACING]!.ray.clone()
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
    return {
      hit: { ...hit, path: ids, data: record.options.data, point: hit.point.clone() },
      owner: record,
      path,
      selects: selected ? { record: selected, indexed } : null,
    } as Omit<ResolvedHit, 'pass'> as ResolvedHit
  }
}

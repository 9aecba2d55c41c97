import type { Object3D } from 'three'
import { PickingError } from '../errors.ts'
import type { PickableRecord, Registry } from '../store/registry.ts'
import { entriesById, normalizeSelection } from '../store/selection.ts'
import type { Omission } from './omission.ts'
import type { PickOptions } from './Picker.ts'

/** What a query's `ignore` names: whole Pickables with all that is inside them, and single items. */
export class Ignored {
  /** Missing when it names no items. */
  readonly items: Omission | undefined
  private readonly registry: Registry
  private readonly names: (record: PickableRecord, parent: PickableRecord | undefined) => boolean
  private readonly known = new Map<PickableRecord, boolean>()

  constructor(registry: Registry, ignore: NonNullable<PickOptions['ignore']>) {
    this.registry = registry
    if (typeof ignore === 'function') {
      this.names = ({ id, object, options }, parent) =>
        ignore({ id, data: options.data, object, parentId: parent?.id ?? null })
      return
    }
    let entries: ReturnType<typeof entriesById>
    try {
      entries = entriesById(normalizeSelection(ignore, '`ignore`'))
    } catch (cause) {
      const message = `${(cause as Error).message} \`ignore\` is a function, or a selection such as [{ id: 'a' }].`
      throw new PickingError('invalid-argument', message, { cause })
    }
    this.names = ({ id }) => entries.has(id) && !entries.get(id)!.indices
    const items = new Map([...entries.values()].flatMap(({ id, indices }) => (indices ? [[id, new Set(indices)]] : [])))
    if (items.size === 0) return
    this.items = (target) => {
      const record = target?.hasIndex ? target.path.findLast(({ id }) => items.has(id)) : undefined
      return record ? items.get(record.id)! : 'none'
    }
  }

  has(object: Object3D): boolean {
    const owner = this.registry.nearest(object)
    if (!owner || owner === 'through') return false
    return this.registry.pathOf(owner).some((record, at, path) => {
      if (!this.known.has(record)) this.known.set(record, this.names(record, path[at - 1]))
      return this.known.get(record)
    })
  }
}

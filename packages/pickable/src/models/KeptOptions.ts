import type { Object3D } from 'three'
import type { PickableOptions } from '../core/store/pickableOptions.ts'
import type { PickableRecord } from '../core/store/registry.ts'
import { isSameData } from './isSameData.ts'

type Name = keyof PickableOptions

/** What `updatePickable` has set on a model's own Pickable. Each value lasts until its prop or the model changes. */
export class KeptOptions {
  private readonly kept = new Map<Name, unknown>()
  /** It outlasts an unmount, so that a Suspense round the model loses nothing. */
  private record: PickableRecord | undefined
  private last: { props: PickableOptions; root: Object3D; options: PickableOptions } | undefined

  watch(record: PickableRecord): void {
    this.record = record
  }

  /** The options to register for these props. */
  over(props: PickableOptions, root: Object3D): PickableOptions {
    const { kept, last } = this
    const held = this.record?.options
    if (held && last?.root === root) {
      for (const name of Object.keys(held) as Name[]) if (held[name] !== last.options[name]) kept.set(name, held[name])
      for (const name of kept.keys()) if (!isSameData(last.props[name], props[name])) kept.delete(name)
    } else kept.clear()
    const options = { ...props, ...Object.fromEntries(kept) }
    this.last = { props, root, options }
    return options
  }
}

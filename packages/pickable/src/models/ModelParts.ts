import { warn } from '../core/errors.ts'
import { faultOf } from '../core/store/featuresOf.ts'
import type { PickableOptions } from '../core/store/pickableOptions.ts'
import type { PickableRecord, Registry } from '../core/store/registry.ts'
import { checkFeatureSet } from './featureSets.ts'
import { isSameData } from './isSameData.ts'
import { MeshFeatures } from './MeshFeatures.ts'
import type { ModelNode } from './ModelNode.ts'
import { partNames } from './partNames.ts'
import type { GetPartId } from './partNames.ts'
import { PART_OPTIONS, partOptions } from './partOptions.ts'
import type { ModelOptions, PartOptions } from './partOptions.ts'
import type { ShownModel } from './ShownModel.ts'
import { TableItems } from './TableItems.ts'

export interface ModelPartsOptions extends ModelOptions {
  getId?: GetPartId
}

interface Part {
  /** It outlasts an unmount, so that a Suspense round the model does not undo the app's `updatePickable`. */
  record: PickableRecord
  /** What the model last gave it. Only what differs from this is written over the app's own changes. */
  given: PartOptions
  isRegistered: boolean
  /** The app had registered the object again, which still comes first when the part is back. */
  wasCovered?: boolean
}

const INPUTS = [
  'getId',
  'getData',
  'getItem',
  'featureSet',
  'indexed',
  'indexBy',
  'proxy',
  'selectable',
  'disabled',
] as const

/** Keeps a record in the registry for each part of a shown model. */
export class ModelParts {
  readonly model: ShownModel
  private readonly features: MeshFeatures
  private tables: TableItems
  private readonly parts = new Map<ModelNode, Part>()
  private options: ModelPartsOptions = {}
  /** Missing while the parts are not registered. */
  private mounted: { registry: Registry; id: string } | undefined

  constructor(model: ShownModel) {
    this.model = model
    this.features = new MeshFeatures(model.parser, () => this.register())
    this.tables = this.newTables()
  }

  update(options: ModelPartsOptions): void {
    const before = this.options
    this.options = options
    if (INPUTS.every((name) => isSameData(before[name], options[name]))) return
    if (before.featureSet !== options.featureSet) {
      this.features.choose(options.featureSet)
      this.tables = this.newTables()
    }
    this.register()
    if (!isSameData(before.indexBy, options.indexBy)) this.checkIndexBy()
  }

  /** Registers the parts under the model's own Pickable, until the returned function is called. */
  mount(registry: Registry, whole: PickableRecord): () => void {
    const start = (): void => {
      // A duplicate has had one warning, and need not have another for each part.
      if (this.mounted || !registry.ownsId(whole)) return
      this.mounted = { registry, id: whole.id }
      this.register()
      this.checkIndexBy()
    }
    const stop = (): void => {
      for (const part of this.parts.values()) unregister(registry, part)
      this.mounted = undefined
      this.features.dispose()
    }
    try {
      start()
    } catch (error) {
      stop()
      throw error
    }
    const unsubscribe = this.mounted ? undefined : registry.subscribe(start)
    return () => {
      unsubscribe?.()
      stop()
    }
  }

  private newTables(): TableItems {
    return new TableItems(this.model.parser, this.options.featureSet, () => this.register())
  }

  private register(): void {
    const { mounted, model, parts, options } = this
    if (!mounted) return
    const { registry, id } = mounted
    checkFeatureSet(id, model.nodes, options.featureSet)
    const file = { features: this.features, tables: this.tables }
    const names = partNames(model.nodes, options.getId)
    // All of these first, since two parts may swap names.
    for (const [node, part] of parts) {
      if (names.has(node) && part.record.id === `${id}/${names.get(node)}`) continue
      unregister(registry, part)
      if (!names.has(node)) parts.delete(node)
    }
    for (const node of model.nodes) {
      if (!names.has(node)) continue
      const given = partOptions(node, options, file)
      const part = parts.get(node)
      const next = part ? withChanges(part, given) : given
      const record = part?.isRegistered
        ? part.record
        : registry.add(`${id}/${names.get(node)}`, node.object, next, part?.wasCovered)
      if (next !== record.options) registry.update(record, next)
      parts.set(node, { record, given, isRegistered: true })
      this.applyFlags(registry, node, record)
    }
  }

  private applyFlags(registry: Registry, { selectable, hoverable }: ModelNode, record: PickableRecord): void {
    if (!selectable) record.letsPicksThrough = true
    if (hoverable === selectable) return
    if (this.options.disabled) registry.hoverable.delete(record)
    else registry.hoverable.set(record, hoverable)
  }

  private checkIndexBy(): void {
    const { indexBy } = this.options
    if (!indexBy || !this.mounted) return
    const drawables = this.model.nodes.flatMap(({ primitives }) => primitives.map(({ drawable }) => drawable))
    const fault = faultOf(indexBy, drawables)
    if (fault) warn(`The indexBy of PickableModel "${this.mounted.id}" does not work. ${fault}`)
  }
}

function unregister(registry: Registry, part: Part): void {
  if (part.isRegistered) part.wasCovered = registry.at(part.record.object) !== part.record
  registry.remove(part.record)
  registry.hoverable.delete(part.record)
  part.isRegistered = false
}

function withChanges({ record, given: before }: Part, given: PartOptions): PickableOptions {
  let { options } = record
  for (const name of PART_OPTIONS) {
    // The file's function may come after the app has set its own.
    if (name === 'getItem' && options.getItem !== before.getItem) continue
    if (!isSameData(before[name], given[name])) options = { ...options, [name]: given[name] }
  }
  return options
}

import type { Light, MeshBasicMaterial, Object3D, SkinnedMesh } from 'three'
import { updateBranch } from '../culling/Narrowing.ts'
import { Region } from '../culling/Region.ts'
import { forEachDrawn, isShownIn } from '../culling/traverse.ts'
import { askPackages } from '../compat/packages.ts'
import { affectsOthers } from '../drawables.ts'
import { itemCountOf, itemKindOf } from '../items.ts'
import type { Drawable } from '../drawables.ts'
import type { Cast, IdPass, Subject } from '../gl/IdPass.ts'
import { OCCLUDER } from '../gl/idShaders.ts'
import { LabelTable } from '../gl/LabelTable.ts'
import type { WindowTarget } from '../gl/WindowTarget.ts'
import type { Rect } from '../rect.ts'
import type { Owner, PickableRecord, Registry } from '../store/registry.ts'
import type { SceneLayer, ViewFrame } from '../view.ts'
import type { Proxies } from './Proxies.ts'
import { lensOf } from './surface.ts'
import type { Lens } from './surface.ts'

/** What a label in the ID texels stands for. It is fixed when the pass is drawn, however late that is read. */
export interface Slot {
  object: Drawable
  /** Outermost first, the owner last. */
  path: readonly PickableRecord[]
  data: unknown
  /** What a click or a region selects here, and whether it does so item by item. */
  selects: { record: PickableRecord; indexed: boolean } | null
  hasIndex: boolean
  hasSurface: boolean
  layer: number
}

/** Which of a slot's items to leave out of a pass: all, some or none. `null` is asked about for occluders. */
export type Omission = (slot: Slot | null) => boolean | ReadonlySet<number>

interface Candidate {
  object: Drawable
  groupOrder: number
  subset: Uint32Array | null
  /** One for the object, or one for each of drei's `<Instance>`s. */
  labels: number | readonly number[]
}

export interface SurveyTools {
  registry: Registry
  pass: IdPass
  proxies: Proxies
  ownerOf(object: Object3D): Owner
}

/** Everything that may show in a window of a view, with a label for each thing that can be picked. */
export class Survey {
  readonly frame: ViewFrame
  readonly window: Rect
  private readonly slots: Slot[] = []
  private readonly layers: (SceneLayer & { lights: Light[]; candidates: Candidate[] })[]
  private readonly tools: SurveyTools

  constructor(tools: SurveyTools, layers: readonly SceneLayer[], frame: ViewFrame, window: Rect) {
    this.tools = tools
    this.frame = frame
    this.window = window
    this.layers = layers.map((layer, index) => ({ ...layer, ...this.gather(layer, index) }))
  }

  slotOf(label: number): Slot | undefined {
    return label === OCCLUDER ? undefined : this.slots[label - 1]
  }

  get slotCount(): number {
    return this.slots.length
  }

  /** Leaves `target` bound, and returns each layer's camera as it was. */
  draw(target: WindowTarget, omits: Omission = () => false): Lens[] {
    const casts = this.casts(omits)
    try {
      this.tools.pass.draw(target, { casts, window: this.window, viewport: this.frame.viewport, detail: 'normal' })
    } finally {
      for (const { subjects } of casts) for (const { label } of subjects) if (typeof label !== 'number') label.dispose()
    }
    // Only now: three turns a camera's projection round when it first draws with reversed depth.
    return casts.map(({ camera }) => lensOf(camera))
  }

  private casts(omits: Omission): Cast[] {
    return this.layers.map(({ scene, camera, lights, candidates }) => {
      const subjects = candidates.flatMap(({ labels, ...drawn }): Subject[] => {
        const label = this.labelsAfter(drawn.object, labels, omits)
        if (label !== 0) return [{ ...drawn, label }]
        return affectsOthers(drawn.object) ? [{ ...drawn, label: OCCLUDER, stencilOnly: true }] : []
      })
      return { scene, camera, lights, subjects }
    })
  }

  private labelsAfter(object: Drawable, labels: Candidate['labels'], omits: Omission): number | LabelTable {
    const omitted = (label: number): ReturnType<Omission> => label === 0 || omits(this.slotOf(label) ?? null)
    if (typeof labels !== 'number') {
      const table = new LabelTable(labels.length)
      labels.forEach((label, index) => {
        const items = omitted(label)
        if (typeof items === 'boolean' ? !items : !items.has(index)) table.labels[index] = label
      })
      return table
    }
    const items = omitted(labels)
    if (typeof items === 'boolean') return items ? 0 : labels
    const table = new LabelTable(itemCountOf(object))
    table.labels.fill(labels)
    for (const index of items) table.labels[index] = 0
    return table
  }

  private gather(layer: SceneLayer, index: number): { lights: Light[]; candidates: Candidate[] } {
    const { registry, pass, proxies, ownerOf } = this.tools
    const { scene, camera } = layer
    updateBranch(camera, scene)
    const region = new Region(camera, this.frame.viewport, this.window)
    const narrowed = pass.narrowing.update(layer, region)
    const labelFor = (owner: Owner, object: Drawable): number => {
      if (owner === null) return OCCLUDER
      return owner === 'through' || owner.options.proxy ? 0 : this.addSlot(owner, object, object, index)
    }
    const candidates: Candidate[] = []
    const visit = (object: Drawable, groupOrder: number): void => {
      // Bones are always up to date, but any object can serve as one.
      for (const bone of (object as SkinnedMesh).skeleton?.bones ?? [])
        if (bone && !bone.isBone) updateBranch(bone, scene)
      const subset = pass.subsets.partOf(object, region, scene.overrideMaterial)
      if (subset === undefined) return
      const labels =
        askPackages('placeholdersOf', object)?.map(({ current }) => labelFor(ownerOf(current ?? object), object)) ??
        labelFor(ownerOf(object), object)
      candidates.push({ object, groupOrder, subset, labels })
    }
    const lights = forEachDrawn(scene, camera, visit, narrowed)
    for (const record of registry.proxied) {
      if (!isShownIn(record.object, scene) || ownerOf(record.object) !== record) continue
      if (scene.matrixAutoUpdate) updateBranch(record.object, scene)
      for (const { standIn, object } of proxies.shapesOf(record, registry, pass.bounds)) {
        const subset = pass.subsets.partOf(standIn, region, scene.overrideMaterial)
        if (subset === undefined) continue
        candidates.push({
          object: standIn,
          groupOrder: 0,
          subset,
          labels: this.addSlot(record, object, standIn, index),
        })
      }
    }
    return { lights, candidates }
  }

  private addSlot(record: PickableRecord, object: Drawable, drawn: Drawable, layer: number): number {
    const path = this.tools.registry.pathOf(record)
    const selected = this.tools.registry.selectableIn(path)
    const isThin =
      drawn.isPoints || drawn.isLine || drawn.isLineSegments2 || (drawn.material as MeshBasicMaterial).wireframe
    const hasIndex = itemKindOf(drawn) !== null
    return this.slots.push({
      object,
      path,
      data: record.options.data,
      selects: selected ? { record: selected, indexed: hasIndex && selected.options.indexed === true } : null,
      hasIndex,
      hasSurface: !isThin,
      layer,
    })
  }
}

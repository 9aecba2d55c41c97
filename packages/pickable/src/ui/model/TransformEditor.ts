import { Quaternion } from 'three'
import type { Euler } from 'three'
import { findPickable, findTransform } from '../../core.ts'
import type { FindTransformOptions, PickableTransform, PickingStore } from '../../core.ts'
import { DEGREES } from './displayRange.ts'
import { shownTransform } from './readTransform.ts'
import type { ShownTransform } from './readTransform.ts'

export const PARTS = ['position', 'rotation', 'scale'] as const
export type TransformPart = (typeof PARTS)[number]

/** Works out the transform that a typed number asks for. It changes nothing in the scene. */
export class TransformEditor {
  private readonly store: PickingStore
  private readonly id: string
  private readonly index: number | undefined
  /** The app is given a quaternion, from which three would turn a typed 0°, 120°, 0° into 180°, 60°, 180°. */
  private typedAngles: Euler | undefined

  constructor(store: PickingStore, id: string, index: number | undefined) {
    this.store = store
    this.id = id
    this.index = index
  }

  /** Whatever the gizmo would move. */
  get canEdit(): boolean {
    return findTransform(this.store, this.id, { index: this.index, movableOnly: true }) !== null
  }

  /** `null` when there is no such transform. */
  read({ movableOnly }: Pick<FindTransformOptions, 'movableOnly'> = {}): ShownTransform | null {
    const transform = findTransform(this.store, this.id, { index: this.index, movableOnly })
    return transform && this.show(transform)
  }

  /** `null` when nothing would change. An angle is in degrees. */
  edit(part: TransformPart, axis: number, value: number): [after: PickableTransform, before: PickableTransform] | null {
    const before = findTransform(this.store, this.id, { index: this.index, movableOnly: true })
    if (!before) return null
    const edit: FindTransformOptions['edit'] = {}
    if (part === 'rotation') {
      const angles = this.show(before).rotation.clone()
      const name = (['x', 'y', 'z'] as const)[axis]!
      if (Math.abs(angles[name] * DEGREES - value) < 1e-9) return null
      angles[name] = value / DEGREES
      this.typedAngles = angles
      const { x, y, z, w } = new Quaternion().setFromEuler(angles)
      edit.quaternion = [x, y, z, w]
    } else {
      if (before[part][axis] === value) return null
      edit[part] = [...before[part]]
      edit[part][axis] = value
    }
    return [findTransform(this.store, this.id, { index: this.index, edit })!, before]
  }

  private show(transform: PickableTransform): ShownTransform {
    const own = this.index === undefined ? findPickable(this.store, this.id)?.object.rotation : undefined
    return shownTransform(transform, [this.typedAngles, own])
  }
}

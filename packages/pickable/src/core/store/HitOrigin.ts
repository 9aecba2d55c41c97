import type { Matrix4 } from 'three'
import type { Hit } from './hit.ts'
import type { KeptPose } from './KeptPose.ts'
import type { PickableRecord, Registry } from './registry.ts'

/** What a hit keeps of the scene that it was found in. */
export interface HitOrigin {
  registry: Registry
  owner: PickableRecord
  pose: KeptPose
  /** The world matrix of the Pickable's group. */
  ownerMatrix: Matrix4
  /** The instance or batch item, if the hit's index says which. */
  instance: number | undefined
}

const ORIGIN = Symbol('origin')

/** Private, so that comparing or printing a hit does not walk the whole registry. */
class Sealed {
  readonly #origin: HitOrigin

  constructor(origin: HitOrigin) {
    this.#origin = origin
  }

  open(): HitOrigin {
    return this.#origin
  }
}

/** The origin goes with each copy that is made by spreading the hit. */
export function setOrigin(hit: Hit, origin: HitOrigin): void {
  if (origin.instance !== undefined) origin.pose.item(origin.instance)
  Object.assign(hit, { [ORIGIN]: new Sealed(origin) })
}

export function originOf(hit: Hit): HitOrigin | undefined {
  return (hit as { [ORIGIN]?: Sealed } | null)?.[ORIGIN]?.open()
}

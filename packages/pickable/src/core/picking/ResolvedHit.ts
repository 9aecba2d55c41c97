import type { ScenePass } from '../backend/RenderList.ts'
import type { Hit } from '../store/hit.ts'
import type { PickableRecord } from '../store/registry.ts'

/** A hit plus the registry records that it refers to, so a late result can tell whether they have since unmounted. */
export interface ResolvedHit {
  hit: Hit
  owner: PickableRecord
  /** Outermost first, the owner last. */
  path: readonly PickableRecord[]
  /** What a click or a region selects here, and whether it does so item by item. */
  selects: { record: PickableRecord; indexed: boolean } | null
  /** The scene and the camera that it was seen in. */
  pass: ScenePass
}

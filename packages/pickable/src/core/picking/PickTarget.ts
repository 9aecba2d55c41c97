import { Matrix4 } from 'three'
import type { MeshBasicMaterial, Plane } from 'three'
import type { ScenePass } from '../backend/RenderList.ts'
import type { Drawable } from '../drawables.ts'
import type { PickableRecord, Registry } from '../store/registry.ts'
import type { ResolvedHit } from './ResolvedHit.ts'

/** What a pick id stands for. It is fixed when the list is built, however late the ID pass is read. */
export interface PickTarget extends Pick<ResolvedHit, 'path' | 'selects' | 'pass'> {
  object: Drawable
  /** The world matrix of its Pickable's group. */
  ownerMatrix: Matrix4
  data: unknown
  hasIndex: boolean
  /** False for points, lines and wireframes. */
  hasNormal: boolean
  /** Set for a cap: the plane that it lies in. */
  cap?: Plane
}

/** The owner of a portal that is in no Pickable. */
export const NOBODY = Object.freeze({ id: '', numericId: 0, options: {} }) as PickableRecord

export function pickTargetOf(
  registry: Registry,
  record: PickableRecord,
  { object, drawn, pass, hasIndex }: Pick<PickTarget, 'object' | 'pass' | 'hasIndex'> & { drawn: Drawable },
): PickTarget {
  const path = registry.pathOf(record)
  const selected = registry.selectableIn(path)
  const isThin =
    drawn.isPoints || drawn.isLine || drawn.isLineSegments2 || (drawn.material as MeshBasicMaterial).wireframe
  return {
    object,
    ownerMatrix: record.object.matrixWorld.clone(),
    path,
    data: record.options.data,
    selects: selected ? { record: selected, indexed: hasIndex && selected.options.indexed === true } : null,
    hasIndex,
    hasNormal: !isThin,
    pass,
  }
}

/** For a portal that is in no Pickable, so that a pick can go on through it. */
export function portalTargetOf(object: Drawable, pass: ScenePass): PickTarget {
  const ownerMatrix = new Matrix4()
  return { object, ownerMatrix, path: [NOBODY], data: undefined, selects: null, hasIndex: false, hasNormal: true, pass }
}

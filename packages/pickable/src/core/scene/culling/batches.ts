import type { BatchedMesh, DataTexture, InstancedMesh } from 'three'
import type { Drawable } from '../../drawables.ts'
import { isReadable, versionOf } from './boxes.ts'

/** three does not promise to keep these. Without them a batch is drawn whole. */
export interface BatchInternals {
  _matricesTexture?: DataTexture
  _instanceInfo?: { active: boolean; visible: boolean }[]
}

export interface ItemMatrices {
  holder: object
  version: number
  count: number
  array: ArrayLike<number>
}

/** The matrices of an InstancedMesh or a BatchedMesh; `null` when they cannot be read. */
export function itemMatricesOf(object: Drawable): ItemMatrices | null {
  if (object.isBatchedMesh) {
    const { _matricesTexture: holder, _instanceInfo: items } = object as BatchedMesh & BatchInternals
    if (!items || !holder?.image.data || holder.image.data.length < items.length * 16) return null
    return { holder, version: holder.version, count: items.length, array: holder.image.data }
  }
  const { instanceMatrix: holder, count, geometry } = object as InstancedMesh
  if (
    !isReadable(holder) ||
    holder.count < count ||
    holder.meshPerAttribute !== 1 ||
    geometry.hasAttribute('instanceMatrix')
  )
    return null
  return { holder, version: versionOf(holder), count, array: holder.array }
}

import type { BatchedMesh, DataTexture, InstancedMesh } from 'three'
import { isReadable } from '../../attributes.ts'
import type { Drawable } from '../../drawables.ts'
import type { ItemMatrices } from './boxes.ts'

/** three does not promise to keep these. Without them a batch is drawn whole. */
export interface BatchInternals {
  _matricesTexture?: DataTexture
  _instanceInfo?: { active: boolean; visible: boolean; geometryIndex: number }[]
  _geometryInfo?: { vertexStart: number; vertexCount: number; start: number; count: number }[]
  _multiDrawStarts?: Int32Array
}

/** `null` when they cannot be read. */
export function itemMatricesOf(object: Drawable): ItemMatrices | null {
  if (object.isBatchedMesh) {
    const { _matricesTexture: holder, _instanceInfo: items, _geometryInfo } = object as BatchedMesh & BatchInternals
    if (!items || !_geometryInfo || !holder?.image.data || holder.image.data.length < items.length * 16) return null
    return { holder, count: items.length, array: holder.image.data, items }
  }
  const { instanceMatrix: holder, count, geometry } = object as InstancedMesh
  if (
    !isReadable(holder) ||
    holder.count < count ||
    holder.meshPerAttribute !== 1 ||
    geometry.hasAttribute('instanceMatrix')
  )
    return null
  return { holder, count, array: holder.array }
}

import { instancedBufferAttribute, instanceIndex, mix, uniformArray } from 'three/tsl'
import { Color, InstancedBufferAttribute, Vector3, type Node } from 'three/webgpu'
import { HUES } from '../legend.ts'
import { ITEM_HUES, itemPosition } from '../parts.tsx'

export const ITEM_COUNT: number = ITEM_HUES.length

export function itemPositions(changed: boolean): Float32Array {
  return new Float32Array(ITEM_HUES.flatMap((_, index) => itemPosition(index, changed)))
}

/** The colour of an item: unless told, the instance that is being drawn. */
export function itemColor(index: Node<'uint'> = instanceIndex): Node<'vec3'> {
  const colors = ITEM_HUES.map((hue) => new Vector3().setFromColor(new Color(HUES[hue])))
  return uniformArray<'vec3'>(colors, 'vec3').element(index)
}

/** The place of the instance that is being drawn. */
export function itemPlace(phase: Node<'float'>): Node<'vec3'> {
  const placeIn = (changed: boolean): Node<'vec3'> =>
    instancedBufferAttribute<'vec3'>(new InstancedBufferAttribute(itemPositions(changed), 3))
  return mix(placeIn(false), placeIn(true), phase)
}

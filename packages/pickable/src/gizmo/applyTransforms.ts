'use client'

import { getRootState } from '@react-three/fiber'
import type { Object3D } from 'three'
import { setTransforms } from './setTransforms.ts'
import type { TransformEdit } from './setTransforms.ts'
import type { PickingStore } from '../core/store/store.ts'

/**
 * Puts Pickables and their items where the transforms say, and asks for a frame: a gizmo's `before` to undo, and its
 * `after` to redo. What a transform leaves out stays as it is, and what is not mounted is skipped.
 */
export function applyTransforms(store: PickingStore, transforms: readonly TransformEdit[]): void {
  for (const object of setTransforms(store, transforms)) {
    // fiber does not know the nodes inside a loaded model.
    let node: Object3D | null = object
    while (node && !getRootState(node)) node = node.parent
    if (node) getRootState(node)!.invalidate()
  }
}

import { useThree } from '@react-three/fiber'
import { useLayoutEffect } from 'react'
import { findPickable } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import type { Object3D } from 'three'
import { restOf, type Doc } from '../document/Doc.ts'
import { useEditorState } from '../state/context.ts'
import { isDrawable } from '../things/drawables.ts'

/** Applies the document's placements and visibility to the mounted parts. Each effect puts back what it changed. */
export function Arrangement({ doc }: { doc: Doc }): null {
  const { picking, things, placements, hidden, isolated } = doc
  const invalidate = useThree((state) => state.invalidate)
  const arrivals = useEditorState((state) => state.arrivals)
  useLayoutEffect(() => invalidate())

  useLayoutEffect(() => {
    applyTransforms(
      picking,
      Array.from(placements, ([id, placement]) => ({ id, ...placement })),
    )
    return () =>
      applyTransforms(
        picking,
        Array.from(placements.keys(), (id) => ({ id, ...restOf({ things }, id) })),
      )
  }, [picking, things, placements])

  useLayoutEffect(() => {
    const objectsOf = (ids: Iterable<string>): Object3D[] =>
      [...ids].flatMap((id) => findPickable(picking, id)?.object ?? [])
    const kept = new Set(objectsOf(isolated))
    const unseen = objectsOf(hidden)
    const masked: Object3D[] = []
    // A link's parent must stay visible for the link to show, so only the parent's own shapes are taken out.
    const holdsKept = (object: Object3D): boolean => {
      if (kept.has(object)) return true
      const holds = object.children.filter(holdsKept).length > 0
      if (isDrawable(object)) masked.push(object)
      return holds
    }
    // Voxel meshes come and go, so a thing with nothing to show is hidden whole.
    if (kept.size > 0) unseen.push(...objectsOf(things.map(({ id }) => id)).filter((object) => !holdsKept(object)))
    const apply = (shows: boolean): void => {
      for (const object of unseen) object.visible = shows
      for (const { layers } of masked) layers.mask = Number(shows)
    }
    apply(false)
    return () => apply(true)
  }, [picking, things, hidden, isolated, arrivals])
  return null
}

import { boundsOf } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { VoxelGrid } from 'react-three-pickable/voxels'
import { Vector3 } from 'three'
import type { Placement, Triple } from '../document/Placement.ts'
import { writeDocument } from '../document/writeDocument.ts'
import type { Editor } from '../state/Editor.ts'
import { uniqueName } from '../things/names.ts'
import type { Thing } from '../things/Thing.ts'
import { voxelPatch } from '../things/voxelPatch.ts'
import { objectOf } from './objects.ts'
import { frame, keepInView } from './framing.ts'

const VOXEL_SIZE = 0.06

/** A URDF is Z up. Models keep their size, so that measurements are in the file's own units. */
export function standing({ kind }: Thing, position: Triple = [0, 0, 0]): Placement {
  const size = kind === 'voxels' ? VOXEL_SIZE : 1
  return {
    position,
    quaternion: kind === 'robot' ? [-Math.SQRT1_2, 0, 0, Math.SQRT1_2] : [0, 0, 0, 1],
    scale: [size, size, size],
  }
}

export function addThings(editor: Editor, added: readonly Thing[]): void {
  const placements = new Map([...editor.doc.placements, ...added.map((thing) => [thing.id, standing(thing)] as const)])
  const doc = { ...editor.doc, things: [...editor.doc.things, ...added], placements, isolated: [] }
  // Throws when the document would be too large to save.
  writeDocument(doc, editor.viewpoint.view)
  for (const thing of added) editor.arriving.add(thing)
  // An import moves the camera, so undoing it moves the camera back.
  editor.replace('import', doc, editor.viewpoint.view, () => keepInView(editor))
  editor.selectWithinStep(added.map(({ id }) => ({ id })))
}

/** Stands a newly imported thing on the ground beside the others, and frames it. */
export function settle(editor: Editor, thing: Thing): void {
  const { doc, arriving } = editor
  const object = objectOf(doc, thing.id)
  if (!object || !doc.things.includes(thing) || !arriving.delete(thing)) return
  const own = boundsOf(doc.picking, thing.id)
  if (!own) return void editor.provisional.add(doc.placements.get(thing.id) ?? standing(thing))
  const settled = doc.things.filter((other) => other !== thing && !arriving.has(other)).map(({ id }) => id)
  const others = boundsOf(doc.picking, settled)
  const centre = own.getCenter(new Vector3())
  const gap = 0.2 * own.min.distanceTo(own.max)
  const x = others ? others.max.x + gap - own.min.x : -centre.x
  const position = new Vector3(x, -own.min.y, -centre.z).add(object.position).toArray()
  // A model that is centred but for rounding would show a position such as 6e-7.
  const placement = standing(thing, position.map((value) => (Math.abs(value) < 1e-6 * gap ? 0 : value)) as Triple)
  // At once, because the framing and the next arrival measure it before React renders.
  applyTransforms(doc.picking, [{ id: thing.id, ...placement }])
  // In place, because the undo steps that were made while it loaded hold the same object.
  const settledPlacement = Object.assign(doc.placements.get(thing.id) ?? {}, placement)
  editor.show({ ...doc, placements: new Map(doc.placements).set(thing.id, settledPlacement) })
  frame(editor)
}

export function addVoxelPatch(editor: Editor): Promise<void> {
  return editor.run('Adding voxels', async () => {
    const grid = new VoxelGrid()
    grid.fill([0, 0, 0], [15, 0, 15], 1)
    const taken = editor.doc.things.map(({ name }) => name)
    addThings(editor, [
      voxelPatch({ id: editor.newId('voxels'), name: uniqueName('Voxels', taken) }, grid, ['#000000', '#9aa5b4']),
    ])
  })
}

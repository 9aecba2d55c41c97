import { Suspense, use } from 'react'
import { findPickable, findTransform } from 'react-three-pickable'
import { applyTransforms } from 'react-three-pickable/gizmo'
import { BoxGeometry, Mesh, MeshBasicMaterial } from 'three'
import { changedPixels } from './frame.ts'
import { GltfFile } from './gltfFile.ts'
import { FLAT_VIEW, mount } from './stage.tsx'

export function box(name, x = 0, y = 0) {
  const mesh = Object.assign(new Mesh(new BoxGeometry(), new MeshBasicMaterial()), { name })
  mesh.position.set(x, y, 0)
  return mesh
}

/** A red square that the bone `Root` carries, by way of its child `Tip`. */
export function figureUrl() {
  const file = new GltfFile()
  const attributes = {
    JOINTS_0: file.accessor(Array(6).fill([1, 0, 0, 0]).flat(), 4, Uint8Array),
    WEIGHTS_0: file.accessor(Array(6).fill([1, 0, 0, 0]).flat(), 4),
  }
  const skin = { name: 'Skin', mesh: file.mesh([file.squares('red', [0], { attributes })]), skin: 0 }
  return file.url([skin, { name: 'Root', children: [2] }, { name: 'Tip' }], { skins: [{ joints: [1, 2] }] })
}

const NEVER = new Promise(() => {})
const Waiting = () => use(NEVER)

export const Hidden = ({ when, children, fallback = null }) => (
  <Suspense fallback={fallback}>
    {children}
    {when && <Waiting />}
  </Suspense>
)

/** A stage under StrictMode, with the manual's recipe for re-parenting. */
export async function mountModels(scene, options) {
  const stage = await mount(scene, { canvas: FLAT_VIEW, strict: true, ...options })
  const objectOf = (id) => findPickable(stage.store, id).object
  return Object.assign(stage, {
    objectOf,
    move: (id, edit) => applyTransforms(stage.store, [{ id, ...edit }]),
    reparent(id, parentId) {
      const inPlace = findTransform(stage.store, id, { relativeTo: parentId })
      objectOf(parentId).add(objectOf(id))
      applyTransforms(stage.store, [inPlace])
    },
    /** How many pixels of a new frame differ from this one. */
    differenceFrom: (frame) => changedPixels(frame, stage.draw()).length,
  })
}

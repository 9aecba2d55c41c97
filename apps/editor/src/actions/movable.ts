import { Matrix4, Quaternion, Vector3, type Object3D } from 'three'
import { thingOf, type Doc, type Placement } from '../document/Doc.ts'
import { splitId } from '../things/Thing.ts'
import { objectOf, placementOf } from './objects.ts'

/** What moves when these are selected: each once, and nothing that a moving parent carries already. */
export function movableIds(doc: Doc, selected: readonly string[]): string[] {
  const byObject = new Map<Object3D, string>()
  for (const id of selected) {
    // A robot's links follow its joints and a skin follows its bones, so these move as a whole.
    const isBound = thingOf(doc, id)?.kind !== 'model' || objectOf(doc, id)?.getObjectByProperty('isSkinnedMesh', true)
    const movable = isBound ? splitId(id)[0] : id
    const object = objectOf(doc, movable)
    if (object) byObject.set(object, movable)
  }
  const isCarried = ({ parent }: Object3D): boolean => parent !== null && (byObject.has(parent) || isCarried(parent))
  return [...byObject].filter(([object]) => !isCarried(object)).map(([, id]) => id)
}

/** Notes where parts are, and returns what gives the document with them moved by a change in world space. */
export function startMoving(doc: Doc, ids: readonly string[]): (change: Matrix4) => Doc {
  const starts = ids.map((id) => {
    const { matrixWorld, parent } = objectOf(doc, id)!
    return { id, world: matrixWorld.clone(), toParent: parent!.matrixWorld.clone().invert() }
  })
  const local = { position: new Vector3(), quaternion: new Quaternion(), scale: new Vector3() }
  return (change) => {
    const placements = new Map<string, Placement>(doc.placements)
    for (const { id, world, toParent } of starts) {
      const matrix = new Matrix4().multiplyMatrices(toParent, change).multiply(world)
      // A part that is scaled to nothing has no placement to speak of.
      if (!matrix.determinant()) continue
      matrix.decompose(local.position, local.quaternion, local.scale)
      placements.set(id, placementOf(local))
    }
    return { ...doc, placements }
  }
}

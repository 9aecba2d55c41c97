import { DataTexture } from 'three'
import type { Object3D, SpotLight } from 'three'
import { shearOf } from '../core/edits.ts'

/** The copy of each object of the model, and of whatever else has been copied with them. */
export type Copies = Map<unknown, unknown>

type Fields = Record<string, unknown>

const fieldsOf = (object: object): Fields => object as Fields

/** Plain objects and arrays are copied, the model's objects become their copies, and all else is shared. */
function copyOfValue(value: unknown, copies: Copies): unknown {
  if (copies.has(value)) return copies.get(value)
  const isPlain = typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
  if (!isPlain && !Array.isArray(value)) return value
  const copy = fieldsOf(Array.isArray(value) ? [...value] : { ...value })
  copies.set(value, copy)
  for (const key of Object.keys(copy)) copy[key] = copyOfValue(copy[key], copies)
  return copy
}

/** They hold a batch's matrices, colours and order, or instances' morphs. three's clones share them or lack them. */
const ITEM_TEXTURES = ['_matricesTexture', '_colorsTexture', '_indirectTexture', 'morphTexture']

/** What older versions of three leave out of the clone of a batch. */
const BATCH_FIELDS = [
  'customSort',
  '_nextIndexStart',
  '_nextVertexStart',
  '_availableInstanceIds',
  '_availableGeometryIds',
]

function withOwnPixels(original: DataTexture): DataTexture {
  const { data, width, height } = original.image
  const texture = original.clone()
  texture.source = new DataTexture(data?.slice(), width, height).source
  texture.needsUpdate = true
  return texture
}

function completeLight({ target, map, shadow }: Partial<SpotLight>, clone: SpotLight, copies: Copies): void {
  // A target that is in the scene but not in the model is shared, since its clone would be in no scene.
  if (target?.parent || copies.has(target)) clone.target = (copies.get(target) ?? target) as Object3D
  if (map) clone.map = map
  if (!shadow) return
  const { autoUpdate, normalBias, blurSamples } = shadow
  // The clone has no shadow map yet, even if the original's is never drawn again.
  const needsUpdate = shadow.needsUpdate || shadow.map !== null
  Object.assign(clone.shadow, { autoUpdate, normalBias, blurSamples, needsUpdate })
}

/** Gives a clone what three's `clone()` leaves out, and parts it from what that wrongly shares. */
export function completeClone(original: Object3D, clone: Object3D, copies: Copies): void {
  const fields = fieldsOf(clone)
  const { isBatchedMesh, isLight } = fieldsOf(original)
  for (const [key, value] of Object.entries(original)) {
    const isMissing = fields[key] === undefined || !Object.hasOwn(clone, key)
    if (value && ITEM_TEXTURES.includes(key)) fields[key] = withOwnPixels(value as DataTexture)
    else if (isBatchedMesh && BATCH_FIELDS.includes(key)) fields[key] = copyOfValue(value, copies)
    // Render hooks, `raycast`, shadow materials and the app's own fields, but not three's and fiber's private notes.
    else if (isMissing && !key.startsWith('_')) fields[key] = copies.get(value) ?? value
  }
  clone.userData = copyOfValue(original.userData, copies) as Fields
  shearOf(original)?.putOn(clone)
  if (isLight) completeLight(original as SpotLight, clone as SpotLight, copies)
}

import type { UrdfResolver, UrdfWarning } from 'react-three-pickable/urdf'
import type { VoxelGrid } from 'react-three-pickable/voxels'
import type { AnimationClip, Object3D } from 'three'
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js'
import type { Placement, Triple } from '../document/Placement.ts'

/** By relative path. */
export type Files = ReadonlyMap<string, Blob>

export interface Identity {
  /** Unique in the document, with no slash. A part's full id is this, a slash and its own key. */
  id: string
  name: string
}

/** The files of an import, kept byte for byte. */
export interface Source {
  entry: string
  files: Files
}

export interface ModelPart {
  object: Object3D
  label: string
  /** Where its file has it. */
  rest: Placement
  /** Its file hides it, or a part round it. It is a part all the same, since a stored document may name it. */
  isHiddenInFile?: boolean
}

export interface Model extends Identity, Source {
  kind: 'model'
  root: Object3D
  /** Its `scene` is `root`. Left out for an OBJ. */
  gltf?: GLTF
  parts: ReadonlyMap<string, ModelPart>
  /** They play on `root`, with an `AnimationMixer`. */
  clips: readonly AnimationClip[]
  /** Side files that it shows without. */
  missing: readonly string[]
  /** Images that it shows without, because they cannot be decoded. */
  unreadable: readonly string[]
  /** Sentences on what is wrong with it. They stop an import, but not a stored document from opening. */
  faults: readonly string[]
  sceneCount: number
}

/** What the reader of one format gives. */
export type ReadModel = Pick<Model, 'root' | 'gltf' | 'parts' | 'clips' | 'unreadable' | 'faults' | 'sceneCount'>

export interface Robot extends Identity, Source {
  kind: 'robot'
  xml: string
  resolve: UrdfResolver
  /** Set when its meshes are turned as their files say. */
  meshUpAxis?: 'file'
  /** Left out when it shows its visual shapes. */
  shapes?: 'collision' | 'both'
  /** Its joints and its root link. */
  parts: ReadonlySet<string>
  warnings: readonly UrdfWarning[]
  visualCount: number
  /** How many of its visuals `meshUpAxis` turns. */
  turnableCount: number
  hasCollisions: boolean
  /** Paths, as the URDF has them, that none of its files answers. */
  missing: { visual: readonly string[]; collision: readonly string[] }
  /** The joints whose lower and upper limits are equal. */
  stuckJoints: readonly string[]
}

export interface VoxelPatch extends Identity {
  kind: 'voxels'
  grid: VoxelGrid
  /** `#rrggbb` by value. It only grows, so undo can leave it alone. */
  palette: readonly string[]
  /** The colours that it came with, the most used first. */
  swatches: readonly string[]
  /** The last voxel that was removed from it. While it is empty, its plate lies there. */
  plate?: Triple
}

/** What one import adds to a document. */
export type Thing = Model | Robot | VoxelPatch

export function splitId(id: string): [thingId: string, part: string | null] {
  const slash = id.indexOf('/')
  return slash < 0 ? [id, null] : [id.slice(0, slash), id.slice(slash + 1)]
}

/** A planar or floating joint has a key in a pose for each coordinate, such as `base:tx`. */
export function withoutCoordinate(poseKey: string): string {
  return poseKey.replace(/:[tr][xyz]$/, '')
}

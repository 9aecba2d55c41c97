import { Bone } from '@babylonjs/core/Bones/bone.js'
import { Skeleton } from '@babylonjs/core/Bones/skeleton.js'
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js'
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js'
import { Geometry } from '@babylonjs/core/Meshes/geometry.js'
import { Mesh } from '@babylonjs/core/Meshes/mesh.js'
import '@babylonjs/core/Meshes/thinInstanceMesh.js'
import type { Scene } from '@babylonjs/core/scene.js'
import * as THREE from 'three'
import { keyOf } from './Method.ts'
import type { Setting } from './Method.ts'

export interface Mirrored {
  mesh: Mesh
  /** Copies the place and pose of three's object. */
  follow(): void
}

const ATTRIBUTE_KINDS = { position: 'position', skinIndex: 'matricesIndices', skinWeight: 'matricesWeights' }

function geometryFrom(source: THREE.BufferGeometry, scene: Scene): Geometry {
  const geometry = new Geometry(source.uuid, scene)
  for (const [name, kind] of Object.entries(ATTRIBUTE_KINDS)) {
    const attribute = source.getAttribute(name)
    if (attribute) geometry.setVerticesData(kind, Float32Array.from(attribute.array))
  }
  // Babylon's front faces wind the other way.
  geometry.setIndices(Uint32Array.from(source.index!.array).reverse())
  return geometry
}

/** Parentless bones that are handed three's finished matrices, which spares Babylon the hierarchy. */
function mirrorSkeleton({ skeleton }: THREE.SkinnedMesh, mesh: Mesh): () => void {
  const copy = (mesh.skeleton = new Skeleton('skeleton', 'skeleton', mesh.getScene()))
  const bones = skeleton.bones.map((_, at) => new Bone(`bone ${at}`, copy, null, Matrix.Identity()))
  return () => {
    skeleton.update()
    bones.forEach((bone, at) => bone.updateMatrix(Matrix.FromArray(skeleton.boneMatrices!, at * 16), false))
  }
}

/** Rebuilds the camera and the meshes in Babylon. */
export function mirrorScene({ camera, scene: original }: Setting, scene: Scene): Mirrored[] {
  scene.useRightHandedSystem = true
  const eye = new FreeCamera('camera', Vector3.FromArray(camera.position.toArray()), scene)
  Object.assign(eye, { fov: THREE.MathUtils.degToRad(camera.fov), minZ: camera.near, maxZ: camera.far })
  eye.setTarget(Vector3.Zero())

  const geometries = new Map<THREE.BufferGeometry, Geometry>()
  const mirrored: Mirrored[] = []
  original.traverse((source) => {
    if (!(source instanceof THREE.Mesh)) return
    if (!geometries.has(source.geometry)) geometries.set(source.geometry, geometryFrom(source.geometry, scene))
    const mesh = new Mesh('mesh', scene)
    mesh.metadata = keyOf(source)
    geometries.get(source.geometry)!.applyToMesh(mesh)
    if (source instanceof THREE.InstancedMesh)
      mesh.thinInstanceSetBuffer('matrix', Float32Array.from(source.instanceMatrix.array))
    const pose = source instanceof THREE.SkinnedMesh ? mirrorSkeleton(source, mesh) : null
    const follow = (): void => {
      mesh.freezeWorldMatrix(Matrix.FromArray(source.matrixWorld.elements))
      pose?.()
    }
    mirrored.push({ mesh, follow })
  })
  return mirrored
}

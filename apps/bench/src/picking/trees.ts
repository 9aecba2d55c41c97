import type { BufferGeometry, Intersection, Mesh, Object3D, Points, Raycaster, Scene, SkinnedMesh } from 'three'
import { MeshBVH, ObjectBVH, PointsBVH, SkinnedMeshBVH } from 'three-mesh-bvh'
import type { GeometryBVH } from 'three-mesh-bvh'
import type { Cast } from './rays.ts'

// The other methods share the scene, so no tree may reorder an index or replace an object's `raycast`.
const INDIRECT = { indirect: true }

function castAt(trees: readonly (readonly [Object3D, GeometryBVH])[], raycaster: Raycaster): Intersection[] {
  const hits: Intersection[] = []
  for (const [object, tree] of trees) tree.raycastObject3D(object, raycaster, hits)
  return hits.sort((a, b) => a.distance - b.distance)
}

/** One tree over all objects, instances and batch items. */
export function objectTree(scene: Scene): Cast {
  const tree = new ObjectBVH(scene)
  return (raycaster) => tree.raycast(raycaster).sort((a, b) => a.distance - b.distance)
}

/** A tree for each geometry. Where objects move, one over them would cost more to refit than visiting them does. */
export function geometryTrees(scene: Scene): Cast {
  const byGeometry = new Map<BufferGeometry, MeshBVH>()
  const trees = (scene.getObjectsByProperty('isMesh', true) as Mesh[]).map((mesh) => {
    if (!byGeometry.has(mesh.geometry)) byGeometry.set(mesh.geometry, new MeshBVH(mesh.geometry, INDIRECT))
    return [mesh, byGeometry.get(mesh.geometry)!] as const
  })
  return (raycaster) => castAt(trees, raycaster)
}

function singleTree(object: Object3D, tree: GeometryBVH, refits: boolean): Cast {
  return (raycaster) => {
    if (refits) tree.refit()
    return castAt([[object, tree]], raycaster)
  }
}

export function pointTree(scene: Scene, refits: boolean = false): Cast {
  const points = scene.getObjectByProperty('isPoints', true) as Points
  return singleTree(points, new PointsBVH(points.geometry, INDIRECT), refits)
}

export function skinTree(scene: Scene): Cast {
  const mesh = scene.getObjectByProperty('isSkinnedMesh', true) as SkinnedMesh
  return singleTree(mesh, new SkinnedMeshBVH(mesh, INDIRECT), true)
}

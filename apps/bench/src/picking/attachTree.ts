import type { Mesh, Points } from 'three'
import { acceleratedRaycast } from 'three-mesh-bvh'
import type { GeometryBVH } from 'three-mesh-bvh'

export function attachTree(object: Mesh | Points, boundsTree: GeometryBVH): void {
  // Not a plain assignment: drei brings an older three-mesh-bvh, whose types also claim this property.
  Object.assign(object.geometry, { boundsTree })
  object.raycast = acceleratedRaycast
}

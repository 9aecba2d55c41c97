import { BufferAttribute, BufferGeometry, Points, PointsMaterial } from 'three'
import { PointsBVH } from 'three-mesh-bvh'
import { attachTree } from './attachTree.ts'
import type { Subject } from './Method.ts'
import { scatter } from './scatter.ts'

/** About two pixels across. */
export const POINT_SIZE = 0.1

export function pointCloud(count: number): Subject {
  const positions = new Float32Array(count * 3)
  let index = 0
  // In no spatial order, which is the hard case for culling.
  for (const place of scatter(count)) place.toArray(positions, 3 * index++)
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3))
  const points = new Points(geometry, new PointsMaterial({ size: POINT_SIZE }))
  return {
    root: points,
    pickables: [points],
    indexed: true,
    buildBvh() {
      attachTree(points, new PointsBVH(geometry))
      return (raycaster) => raycaster.intersectObject(points)
    },
  }
}

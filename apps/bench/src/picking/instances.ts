import { BatchedMesh, BoxGeometry, InstancedMesh, Matrix4, MeshNormalMaterial } from 'three'
import type { Mesh } from 'three'
import { ObjectBVH } from 'three-mesh-bvh'
import type { Subject } from './Method.ts'
import { coveringRadius, scatter } from './scatter.ts'

function boxFor(count: number): BoxGeometry {
  const side = 1.4 * coveringRadius(count)
  return new BoxGeometry(side, side, side)
}

function subjectOf(mesh: Mesh): Subject {
  return {
    root: mesh,
    pickables: [mesh],
    indexed: true,
    buildBvh() {
      const tree = new ObjectBVH(mesh)
      return (raycaster) => tree.raycast(raycaster)
    },
  }
}

export function instancedBoxes(count: number): Subject {
  const mesh = new InstancedMesh(boxFor(count), new MeshNormalMaterial(), count)
  const matrix = new Matrix4()
  let index = 0
  for (const place of scatter(count)) mesh.setMatrixAt(index++, matrix.setPosition(place))
  return subjectOf(mesh)
}

export function batchedBoxes(count: number): Subject {
  const mesh = new BatchedMesh(count, 24, 36, new MeshNormalMaterial())
  const box = mesh.addGeometry(boxFor(count))
  const matrix = new Matrix4()
  for (const place of scatter(count)) mesh.setMatrixAt(mesh.addInstance(box), matrix.setPosition(place))
  return subjectOf(mesh)
}

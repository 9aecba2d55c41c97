import { BatchedMesh, BoxGeometry, InstancedMesh, Matrix4, MeshNormalMaterial } from 'three'
import { coveringRadius, scatter } from './scatter.ts'
import type { Subject } from './Subject.ts'

export function boxSide(count: number): number {
  return 1.4 * coveringRadius(count)
}

function boxFor(count: number): BoxGeometry {
  const side = boxSide(count)
  return new BoxGeometry(side, side, side)
}

export function scatterInstances(mesh: InstancedMesh): void {
  const matrix = new Matrix4()
  let index = 0
  for (const place of scatter(mesh.count)) mesh.setMatrixAt(index++, matrix.setPosition(place))
}

export function instancedBoxes(count: number): Subject {
  const mesh = new InstancedMesh(boxFor(count), new MeshNormalMaterial(), count)
  scatterInstances(mesh)
  return { root: mesh, pickables: [mesh], indexed: true }
}

export function batchedBoxes(count: number): Subject {
  const mesh = new BatchedMesh(count, 24, 36, new MeshNormalMaterial())
  const box = mesh.addGeometry(boxFor(count))
  const matrix = new Matrix4()
  for (const place of scatter(count)) mesh.setMatrixAt(mesh.addInstance(box), matrix.setPosition(place))
  return { root: mesh, pickables: [mesh], indexed: true }
}

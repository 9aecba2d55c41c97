import { BoxGeometry, InstancedMesh, Matrix4, MeshNormalMaterial } from 'three'
import { coveringRadius, scatter } from './scatter.ts'

export function boxArguments(count: number): [number, number, number] {
  const side = 1.4 * coveringRadius(count)
  return [side, side, side]
}

export function scatterInstances(mesh: InstancedMesh): void {
  const matrix = new Matrix4()
  let index = 0
  for (const place of scatter(mesh.count)) mesh.setMatrixAt(index++, matrix.setPosition(place))
}

export function instancedBoxes(count: number): { root: InstancedMesh } {
  const root = new InstancedMesh(new BoxGeometry(...boxArguments(count)), new MeshNormalMaterial(), count)
  scatterInstances(root)
  return { root }
}

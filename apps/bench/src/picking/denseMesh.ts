import { Mesh, MeshNormalMaterial, TorusKnotGeometry } from 'three'
import { MeshBVH } from 'three-mesh-bvh'
import { attachTree } from './attachTree.ts'
import type { Subject } from './Method.ts'

export function denseMesh(triangles: number): Subject {
  const around = Math.round(Math.sqrt(triangles / 16))
  const geometry = new TorusKnotGeometry(6.5, 2.4, Math.round(triangles / 2 / around), around)
  const mesh = new Mesh(geometry, new MeshNormalMaterial())
  return {
    root: mesh,
    pickables: [mesh],
    buildBvh() {
      attachTree(mesh, new MeshBVH(geometry))
      return (raycaster) => raycaster.intersectObject(mesh)
    },
  }
}

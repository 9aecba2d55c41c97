import { Group, Mesh, MeshNormalMaterial, SphereGeometry } from 'three'
import { MeshBVH, ObjectBVH } from 'three-mesh-bvh'
import { attachTree } from './attachTree.ts'
import type { Subject } from './Method.ts'
import { coveringRadius, scatter } from './scatter.ts'

/** A group round each mesh, as `<Pickable><mesh /></Pickable>` makes. */
function sphereField(count: number): Pick<Subject, 'root' | 'pickables'> & { geometry: SphereGeometry } {
  const geometry = new SphereGeometry(coveringRadius(count), 8, 6)
  const material = new MeshNormalMaterial()
  const root = new Group()
  for (const place of scatter(count)) {
    const mesh = new Mesh(geometry, material)
    mesh.userData.key = root.children.length
    const group = new Group().add(mesh)
    group.position.copy(place)
    root.add(group)
  }
  return { root, pickables: root.children, geometry }
}

export function movingSpheres(count: number): Subject {
  const { root, pickables, geometry } = sphereField(count)
  const homes = pickables.map(({ position }) => position.clone())
  return {
    root,
    pickables,
    move(sample) {
      pickables.forEach(({ position }, at) => {
        const { x, y, z } = homes[at]!
        position.set(x + Math.cos(at + sample / 10), y + Math.sin(at + sample / 10), z)
      })
    },
    // A tree over the objects would need refitting for each pick, which costs more than visiting them.
    buildBvh() {
      const tree = new MeshBVH(geometry)
      for (const { children } of pickables) attachTree(children[0] as Mesh, tree)
      return (raycaster) => raycaster.intersectObject(root)
    },
  }
}

export function staticSpheres(count: number): Subject {
  const { root, pickables } = sphereField(count)
  root.userData.pickStatic = true
  return {
    root,
    pickables,
    buildBvh() {
      const tree = new ObjectBVH(root)
      return (raycaster) => tree.raycast(raycaster)
    },
  }
}

import { Group, Mesh, MeshNormalMaterial, SphereGeometry } from 'three'
import { circle, coveringRadius, scatter } from './scatter.ts'
import type { Subject } from './Subject.ts'

/** A group round each mesh, as `<Pickable><mesh /></Pickable>` makes. */
export function movingSpheres(count: number): Subject {
  const geometry = new SphereGeometry(coveringRadius(count), 8, 6)
  const material = new MeshNormalMaterial()
  const homes = [...scatter(count)]
  const root = new Group()
  for (let key = 0; key < count; key++)
    root.add(new Group().add(Object.assign(new Mesh(geometry, material), { userData: { key } })))
  return { root, pickables: root.children, move: (sample) => circle(root.children, homes, sample) }
}

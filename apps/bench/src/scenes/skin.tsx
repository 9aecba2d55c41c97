import { useFrame } from '@react-three/fiber'
import type { ReactNode } from 'react'
import { Pickable } from 'react-three-pickable'
import {
  Bone,
  CylinderGeometry,
  Float32BufferAttribute,
  MeshStandardMaterial,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Uint16BufferAttribute,
  Vector3,
} from 'three'
import type { BufferGeometry } from 'three'
import { restFor } from '../picking/PickScene.ts'
import type { PickScene } from '../picking/PickScene.ts'
import { skinTree } from '../picking/trees.ts'

const BONES = 32
const LENGTH = 30
const SPACING = LENGTH / (BONES - 1)

function tubeAlongX(): BufferGeometry {
  const geometry = new CylinderGeometry(4, 4, LENGTH, 100, 254).rotateZ(Math.PI / 2)
  const position = geometry.getAttribute('position')
  const [indices, weights]: [number[], number[]] = [[], []]
  for (let vertex = 0; vertex < position.count; vertex++) {
    const along = Math.max(0, (position.getX(vertex) + LENGTH / 2) / SPACING)
    const bone = Math.min(Math.floor(along), BONES - 2)
    const weight = Math.min(1, along - bone)
    indices.push(bone, bone + 1, 0, 0)
    weights.push(1 - weight, weight, 0, 0)
  }
  return geometry
    .setAttribute('skinIndex', new Uint16BufferAttribute(indices, 4))
    .setAttribute('skinWeight', new Float32BufferAttribute(weights, 4))
}

function Waving({ mesh }: { mesh: SkinnedMesh }): ReactNode {
  useFrame(({ clock }) =>
    mesh.skeleton.bones.forEach((bone, at) => (bone.rotation.z = 0.08 * Math.sin(at / 3 + clock.elapsedTime))),
  )
  return (
    <Pickable id="tube">
      <primitive object={mesh} />
    </Pickable>
  )
}

/** 51,000 triangles on a chain of bones. */
export function skin(): PickScene {
  const mesh = new SkinnedMesh(tubeAlongX(), new MeshStandardMaterial())
  const bones = Array.from({ length: BONES }, () => new Bone())
  bones.forEach((bone, at) => {
    bone.position.x = at === 0 ? -LENGTH / 2 : SPACING
    const parent = bones[at - 1] ?? mesh
    parent.add(bone)
  })
  mesh.updateMatrixWorld()
  mesh.bind(new Skeleton(bones))
  // Holds every pose, so that the peers are right without skinning the mesh a second time for its bounds.
  mesh.boundingSphere = new Sphere(new Vector3(), LENGTH)
  return { content: <Waving mesh={mesh} />, moves: true, rest: restFor(51_000), area: [1100, 360], bvh: skinTree }
}

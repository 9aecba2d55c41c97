import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { ReactNode } from 'react'
import { Pickable, PickStatic } from 'react-three-pickable'
import { MeshStandardMaterial, SphereGeometry } from 'three'
import type { Group, Material, Object3D, Vector3 } from 'three'
import type { PickScene } from '../picking/PickScene.ts'
import { coveringRadius, scatter } from '../picking/scatter.ts'
import { geometryTrees, objectTree } from '../picking/trees.ts'

interface SphereProps {
  geometry: SphereGeometry
  material: Material
  userData: { key: number }
}

/** Lays out one Pickable round the props of its mesh. */
type Layout = (id: string, position: Vector3, sphere: SphereProps) => ReactNode

export const onPickable: Layout = (id, position, sphere) => (
  <Pickable key={id} id={id} position={position}>
    <mesh {...sphere} />
  </Pickable>
)

export const onMesh: Layout = (id, position, sphere) => (
  <Pickable key={id} id={id}>
    <mesh position={position} {...sphere} />
  </Pickable>
)

/** As in an imported model, where each level has a part of the offset. */
export const underWrappers: Layout = (id, { x, y, z }, sphere) => (
  <Pickable key={id} id={id}>
    <group position={[x, 0, 0]}>
      <group position={[0, y, 0]}>
        <group position={[0, 0, z]} rotation={[x, y, 0]}>
          <mesh {...sphere} />
        </group>
      </group>
    </group>
  </Pickable>
)

export const unshared: Layout = (id, position, { geometry, userData }) => (
  <Pickable key={id} id={id}>
    <mesh position={position} userData={userData}>
      <sphereGeometry args={[geometry.parameters.radius, 8, 6]} />
      <meshStandardMaterial color={userData.key * 5501} />
    </mesh>
  </Pickable>
)

export function spheres(
  count: number,
  layout: Layout,
  material: Material = new MeshStandardMaterial(),
): PickScene & { content: ReactNode[] } {
  const geometry = new SphereGeometry(coveringRadius(count), 8, 6)
  const content = [...scatter(count)].map((position, key) =>
    layout(String(key), position, { geometry, material, userData: { key } }),
  )
  return { content, bvh: objectTree }
}

export function staticSpheres(count: number): PickScene {
  const scene = spheres(count, onMesh)
  return { ...scene, content: <PickStatic>{scene.content}</PickStatic> }
}

const BRANCH = 'branch'

/** Groups of two, paired with no regard to where things are. */
function binaryTree(leaves: readonly ReactNode[]): ReactNode {
  if (leaves.length === 1) return leaves[0]
  const half = leaves.length >> 1
  return (
    <group name={BRANCH}>
      {binaryTree(leaves.slice(0, half))}
      {binaryTree(leaves.slice(half))}
    </group>
  )
}

function leavesOf(object: Object3D): Object3D[] {
  return object.name === BRANCH ? object.children.flatMap(leavesOf) : [object]
}

/** Moves each Pickable round the place where it was mounted. */
function Circling({ children }: { children: ReactNode }): ReactNode {
  const group = useRef<Group>(null)
  const movers = useRef<{ position: Vector3; home: Vector3 }[]>(null)
  useFrame(({ clock }) => {
    movers.current ??= leavesOf(group.current!).map(({ position }) => ({ position, home: position.clone() }))
    movers.current.forEach(({ position, home: { x, y, z } }, at) => {
      const angle = at + clock.elapsedTime / 10
      position.set(x + Math.cos(angle), y + Math.sin(angle), z)
    })
  })
  return (
    <group ref={group} name={BRANCH}>
      {children}
    </group>
  )
}

export type Hierarchy = 'flat' | 'nested' | 'tree'

export function movingSpheres(count: number, hierarchy: Hierarchy = 'flat'): PickScene {
  const { content } = spheres(count, hierarchy === 'nested' ? underWrappers : onPickable)
  const arranged = hierarchy === 'tree' ? binaryTree(content) : content
  return { content: <Circling>{arranged}</Circling>, moves: true, bvh: geometryTrees }
}

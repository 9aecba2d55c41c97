import type { ReactNode } from 'react'
import { Pickable } from 'react-three-pickable'
import { Box3, Mesh, Vector3 } from 'three'
import type { Object3D } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { restFor } from '../picking/PickScene.ts'
import type { PickScene } from '../picking/PickScene.ts'
import { geometryTrees } from '../picking/trees.ts'

const FILE = 'gltf/MetalRoughSpheresNoTextures.glb'

/** The model's own hierarchy, written out as gltfjsx does, with a Pickable round each part. */
function nodeOf(node: Object3D, parts: readonly Object3D[]): ReactNode {
  const { position, quaternion, scale, uuid } = node
  const children = node.children.map((child) => nodeOf(child, parts))
  const props = { position, quaternion, scale, children }
  if (!(node instanceof Mesh)) return <group key={uuid} {...props} />
  return (
    <Pickable key={uuid} id={uuid}>
      <mesh geometry={node.geometry} material={node.material} userData={{ key: parts.indexOf(node) }} {...props} />
    </Pickable>
  )
}

/** A Khronos sample, or why it is not there. */
export async function model(): Promise<PickScene | string> {
  const response = await fetch(`samples/${FILE}`)
  if (!response.ok) return `no ${FILE} in the samples folder. Set SAMPLES_DIR.`
  const { scene } = await new GLTFLoader().parseAsync(await response.arrayBuffer(), '')
  const bounds = new Box3().setFromObject(scene)
  const scale = 18 / bounds.getSize(new Vector3()).y
  const content = (
    <group scale={scale} position={bounds.getCenter(new Vector3()).multiplyScalar(-scale)}>
      {nodeOf(scene, scene.getObjectsByProperty('isMesh', true))}
    </group>
  )
  return { content, rest: restFor(1e6), area: [720, 720], bvh: geometryTrees }
}

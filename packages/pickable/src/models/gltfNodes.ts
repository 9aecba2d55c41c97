import type { Object3D } from 'three'
import { isDrawable } from '../core/drawables.ts'
import type { GltfJson, GltfParser, LoadedGltf, NodeDef } from './gltf.ts'
import { matchNodes, ownChildCount } from './matchNodes.ts'
import { flagsOf, primitiveOf } from './ModelNode.ts'
import type { ModelNode, Primitive } from './ModelNode.ts'
import { tablesOn } from './propertyTables.ts'

function primitivesOf(json: GltfJson, def: NodeDef, object: Object3D, nodes: Map<Object3D, number>): Primitive[] {
  if (def.mesh === undefined) return []
  const { primitives } = json.meshes![def.mesh]!
  const own = object.children.slice(0, ownChildCount(json, def, object)).filter((child) => !nodes.has(child))
  // In a bone, or beside a camera or a light, several primitives are in a group of their own.
  const objects = [object, ...own.flatMap((child) => [child, ...child.children])]
  return objects.filter(isDrawable).map((drawable, at) => primitiveOf(drawable, primitives[at]?.extensions))
}

/** The nodes of a loaded glTF's scene, each before those inside it. */
export function gltfNodes({ scene, scenes = [] }: LoadedGltf, parser: GltfParser): ModelNode[] {
  const { json } = parser
  const sceneDef = json.scenes?.[scenes.includes(scene) ? scenes.indexOf(scene) : (json.scene ?? 0)]
  const indices = matchNodes(scene, sceneDef?.nodes ?? [], parser)
  // The plugin marks only the default scene, and the app may show another, or a clone.
  const tables = [scene, ...scenes].map(tablesOn).find(Boolean)
  const nodes: ModelNode[] = []
  const visit = (object: Object3D, parent: ModelNode | undefined): void => {
    const nodeIndex = indices.get(object)
    if (nodeIndex !== undefined) {
      const def = json.nodes![nodeIndex]!
      parent = {
        object,
        info: { name: String(def.name ?? ''), extras: def.extras, nodeIndex },
        fallbackName: String(json.meshes?.[def.mesh ?? -1]?.name || `Node ${nodeIndex}`),
        parent,
        primitives: primitivesOf(json, def, object, indices),
        instanceSets: def.extensions?.EXT_instance_features?.featureIds ?? [],
        tables,
        ...flagsOf(def.extensions, parent),
      }
      nodes.push(parent)
    }
    for (const child of object.children) visit(child, parent)
  }
  visit(scene, undefined)
  return nodes
}

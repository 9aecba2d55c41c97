import { PropertyBinding } from 'three'
import type { Group, Object3D } from 'three'
import { isDrawable } from '../core/drawables.ts'
import type { Drawable } from '../core/drawables.ts'
import type { GltfExtensions } from './gltf.ts'
import { flagsOf, primitiveOf } from './ModelNode.ts'
import type { ModelNode } from './ModelNode.ts'
import { tablesOn } from './propertyTables.ts'

// An object may have come from a glTF, as `gltf.scene` or a clone of it. The loader's notes in `userData` tell.

const extensionsOf = (object: Object3D): GltfExtensions | undefined => object.userData.gltfExtensions

/** The name in the file, of which the object's own is a sanitised and numbered form. */
function nameInFile({ name, userData }: Object3D): string | undefined {
  const saved: unknown = userData.name
  return typeof saved === 'string' && saved && name.startsWith(PropertyBinding.sanitizeNodeName(saved))
    ? saved
    : undefined
}

/** The loader makes a Group only of a node that has several primitives, and gives those a name but no saved one. */
function drawablesOf(object: Object3D): Drawable[] {
  if (isDrawable(object)) return [object]
  if (!(object as Group).isGroup || nameInFile(object) === undefined) return []
  const isPrimitive = (child: Object3D): child is Drawable =>
    isDrawable(child) &&
    child.name !== '' &&
    nameInFile(child) === undefined &&
    child.children.length === 0 &&
    child.position.lengthSq() === 0
  return object.children.filter(isPrimitive)
}

function extrasOf(object: Object3D): unknown {
  const extras = { ...object.userData }
  delete extras.gltfExtensions
  // What 3d-tiles-renderer's plugins leave.
  if (extras.structuralMetadata?.tableAccessors) delete extras.structuralMetadata
  if (extras.meshFeatures?.featureIds) delete extras.meshFeatures
  if (nameInFile(object) !== undefined) delete extras.name
  return Object.keys(extras).length > 0 ? extras : undefined
}

/** What is named or drawn under an object, each before those inside it. The root counts only if it is drawn. */
export function objectNodes(root: Object3D): ModelNode[] {
  const nodes: ModelNode[] = []
  const visit = (object: Object3D, parent: ModelNode | undefined, outerTables?: ModelNode['tables']): void => {
    const tables = tablesOn(object) ?? outerTables
    const drawables = drawablesOf(object)
    const extensions = extensionsOf(object)
    const hasFlags =
      extensions?.KHR_node_selectability ?? extensions?.KHR_node_hoverability ?? extensions?.KHR_node_visibility
    if (drawables.length > 0 || hasFlags || (object.name && object !== root)) {
      parent = {
        object,
        info: { name: nameInFile(object) ?? object.name, extras: extrasOf(object) },
        fallbackName: object.type,
        parent,
        primitives: drawables.map((drawable) => primitiveOf(drawable, extensionsOf(drawable))),
        instanceSets: extensions?.EXT_instance_features?.featureIds ?? [],
        tables,
        ...flagsOf(extensions, parent),
      }
      nodes.push(parent)
    }
    const own = new Set<Object3D>(drawables)
    for (const child of object.children) if (!own.has(child)) visit(child, parent, tables)
  }
  visit(root, undefined)
  return nodes
}

import type { Bone, Object3D, SpotLight } from 'three'
import type { GltfJson, GltfParser, NodeDef } from './gltf.ts'

/** How many of an object's first children the loader has made for the node itself: primitives, a camera, a light. */
export function ownChildCount(json: GltfJson, def: NodeDef, object: Object3D): number {
  const attached = [def.mesh, def.camera, def.extensions?.KHR_lights_punctual?.light].filter((at) => at !== undefined)
  if ((object as Bone).isBone || attached.length > 1) return attached.length
  // A light that points somewhere holds its target.
  if (def.mesh === undefined) return (object as SpotLight).target ? 1 : 0
  const { length } = json.meshes![def.mesh]!.primitives
  return length > 1 ? length : 0
}

/** What the loader leaves in `userData.name`. It writes the extras over the name. */
const savedName = (def: NodeDef): unknown => (def.extras as { name?: unknown } | null)?.name ?? (def.name || undefined)

/** Node indices by their saved names. Each is taken once, in the order of the file. */
class Unmatched {
  private readonly byName = new Map<unknown, number[]>()
  private readonly taken: ReadonlySet<number>

  constructor(defs: readonly NodeDef[], indices: readonly number[], taken: ReadonlySet<number>) {
    this.taken = taken
    for (const index of [...indices].reverse()) {
      if (taken.has(index)) continue
      const name = savedName(defs[index]!)
      const same = this.byName.get(name)
      if (same) same.push(index)
      else this.byName.set(name, [index])
    }
  }

  take(name: unknown): number | undefined {
    const same = this.byName.get(name)
    while (same && this.taken.has(same.at(-1)!)) same.pop()
    return same?.pop()
  }
}

/**
 * The node index of each object that a node of the file has become. `parser.associations` alone will not do: drei's
 * loader and older ones of three give all nodes that share a mesh one index, reading a second scene empties it, and it
 * knows nothing of a clone. What it cannot tell is found by name and place among the parent's children.
 */
export function matchNodes(
  scene: Object3D,
  roots: readonly number[],
  { json, associations }: GltfParser,
): Map<Object3D, number> {
  const defs = json.nodes ?? []
  const indices = new Map<Object3D, number>()
  const taken = new Set<number>()
  const match = (object: Object3D, index: number | undefined): void => {
    if (index === undefined) return
    indices.set(object, index)
    taken.add(index)
  }

  const claims = new Map<number, Object3D | 'several'>()
  scene.traverse((object) => {
    const index = associations.get(object)?.nodes
    if (index !== undefined) claims.set(index, claims.has(index) ? 'several' : object)
  })
  for (const [index, object] of claims) {
    if (object !== 'several' && object.userData.name === savedName(defs[index]!)) match(object, index)
  }

  const matchChildren = (children: readonly Object3D[], listed: readonly number[]): void => {
    const unmatched = new Unmatched(defs, listed, taken)
    for (const child of children) {
      // A node with no name may have one from the extras of its mesh.
      if (!indices.has(child)) match(child, unmatched.take(child.userData.name) ?? unmatched.take(undefined))
    }
  }
  const matchInside = (object: Object3D): void => {
    const def = defs[indices.get(object) ?? -1]
    if (def?.children) matchChildren(object.children.slice(ownChildCount(json, def, object)), def.children)
  }
  matchChildren(scene.children, roots)
  scene.traverse(matchInside)

  // These have been moved to another parent since they were loaded.
  const moved = new Unmatched(defs, [...defs.keys()], taken)
  scene.traverse((object) => {
    if (indices.has(object) || object === scene || object.userData.name === undefined) return
    match(object, moved.take(object.userData.name))
    if (indices.has(object)) object.traverse(matchInside)
  })
  return indices
}

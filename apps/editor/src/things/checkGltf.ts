import { MAX_DEPTH, MAX_PARTS, assertCount } from '../limits.ts'
import type { GltfJson } from './GltfJson.ts'
import type { SideFiles } from './SideFiles.ts'

/** The loader would wait for ever on a cycle. */
function assertTree(nodes: NonNullable<GltfJson['nodes']>): void {
  const parents = new Map<number, number>()
  nodes.forEach(({ children = [] }, index) => {
    for (const child of children) {
      if (!nodes[child]) throw new Error(`Its node ${index} has the unknown child ${child}.`)
      if (parents.has(Number(child))) throw new Error(`Its node ${child} has two parents.`)
      parents.set(Number(child), index)
    }
  })
  for (const start of parents.keys()) {
    let depth = 0
    for (let at = parents.get(start); at !== undefined; at = parents.get(at)) {
      if (++depth > MAX_DEPTH) throw new Error(`Its nodes form a cycle, or are nested more than ${MAX_DEPTH} deep.`)
    }
  }
}

/** Names the causes that the loader would report obscurely, or not at all. */
export function checkGltf(json: GltfJson, sideFiles: SideFiles): void {
  const { nodes = [], buffers = [] } = json
  if (!json.scenes?.[json.scene ?? 0]) throw new Error('It has no scene.')
  assertCount('It', nodes.length, 'nodes', MAX_PARTS)
  assertTree(nodes)
  for (const { uri } of buffers) {
    if (uri && !uri.startsWith('data:') && !sideFiles.find(uri)) {
      throw new Error(`It needs ${uri}. Open them together, or open their folder.`)
    }
  }
}

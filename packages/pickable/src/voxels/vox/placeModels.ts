import { Matrix4 } from 'three'
import { mapCell } from '../cells.ts'
import { modelAt, transformAt } from './keyframes.ts'
import { MAX_DEPTH, MAX_PARTS } from './limits.ts'
import type { VoxFile, VoxModel } from './parseVox.ts'
import type { VoxNode } from './readNode.ts'
import { VoxError } from './VoxError.ts'

/** One use of a model in the file's scene. */
export interface Placement {
  model: VoxModel
  /** From the model's corner to the scene, in the file's own axes. */
  matrix: Matrix4
  /** By itself, by its layer or by a group that it is in. */
  isHidden: boolean
}

/** A file with no scene is from before there were scenes, when each model was one frame. */
export function frameCountOf({ models, nodes }: VoxFile): number {
  if (nodes.size === 0) return models.length
  let last = 0
  for (const { transform, model } of nodes.values())
    last = Math.max(last, (transform ?? model)?.keys.at(-1)!.frame ?? 0)
  return last + 1
}

type PosedNode = Omit<VoxNode, 'transform' | 'model'> & { transform?: Matrix4; model?: number }

function poseOf({ transform, model, ...node }: VoxNode, frame: number): PosedNode {
  return { ...node, transform: transform && transformAt(transform, frame), model: model && modelAt(model, frame) }
}

/** Every use of a model in the file's scene, at one frame. */
export function placeModels({ models, nodes, hiddenLayers }: VoxFile, frame: number): Placement[] {
  if (nodes.size === 0) {
    return [{ model: models[Math.min(frame, models.length - 1)]!, matrix: new Matrix4(), isHidden: false }]
  }
  // Once for each node, since a shared one can have many keys and be reached many times.
  const posed = new Map(Array.from(nodes, ([id, node]) => [id, poseOf(node, frame)]))
  const placements: Placement[] = []
  const path = new Set<number>()
  let visits = 0
  const visit = (id: number, parent: Matrix4, isInHidden: boolean): void => {
    const node = posed.get(id)
    if (!node) throw new VoxError(`The .vox file's scene refers to node ${id}, which it does not have.`)
    if (path.has(id)) throw new VoxError(`The .vox file's scene has a cycle: node ${id} contains itself.`)
    if (path.size === MAX_DEPTH) throw new VoxError(`The .vox file's scene is more than ${MAX_DEPTH} nodes deep.`)
    if (++visits > MAX_PARTS) throw new VoxError(`The .vox file's scene expands to more than ${MAX_PARTS} nodes.`)
    const matrix = node.transform ? parent.clone().multiply(node.transform) : parent
    const isHidden = isInHidden || node.isHidden || (node.layer !== undefined && hiddenLayers.has(node.layer))
    if (node.model !== undefined) {
      const model = models[node.model]
      if (!model) throw new VoxError(`The .vox file's scene refers to model ${node.model}, which it does not have.`)
      // MagicaVoxel turns a model about the cell corner at its middle, rounded down.
      const pivot = new Matrix4().makeTranslation(...mapCell(model.size, (side) => -Math.floor(side / 2)))
      placements.push({ model, matrix: pivot.premultiply(matrix), isHidden })
    }
    path.add(id)
    for (const child of node.children) visit(child, matrix, isHidden)
    path.delete(id)
  }
  visit(0, new Matrix4(), false)
  return placements
}

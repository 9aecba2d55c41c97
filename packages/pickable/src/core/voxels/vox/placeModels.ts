import { Matrix4 } from 'three'
import { mapCell } from '../cells.ts'
import { MAX_DEPTH, MAX_PARTS } from './limits.ts'
import type { VoxFile, VoxModel } from './parseVox.ts'
import { VoxError } from './VoxError.ts'

/** One use of a model in the file's scene. */
export interface Placement {
  model: VoxModel
  /** From the model's corner to the scene, in the file's own axes. */
  matrix: Matrix4
}

/** A file with no scene gives its models no places, and they would hide each other at the origin. */
function inARow(models: readonly VoxModel[]): Placement[] {
  let next = 0
  return models.map((model) => {
    const matrix = new Matrix4().makeTranslation(next, 0, 0)
    next += model.size[0] + 1
    return { model, matrix }
  })
}

/** Every use of a model in the file's scene. */
export function placeModels({ models, nodes }: VoxFile): Placement[] {
  if (nodes.size === 0) return inARow(models)
  const placements: Placement[] = []
  const path = new Set<number>()
  let visits = 0
  const visit = (id: number, parent: Matrix4): void => {
    const node = nodes.get(id)
    if (!node) throw new VoxError(`The .vox file's scene refers to node ${id}, which it does not have.`)
    if (path.has(id)) throw new VoxError(`The .vox file's scene has a cycle: node ${id} contains itself.`)
    if (path.size === MAX_DEPTH) throw new VoxError(`The .vox file's scene is more than ${MAX_DEPTH} nodes deep.`)
    if (++visits > MAX_PARTS) throw new VoxError(`The .vox file's scene expands to more than ${MAX_PARTS} nodes.`)
    const matrix = node.transform ? parent.clone().multiply(node.transform) : parent
    if (node.model !== undefined) {
      const model = models[node.model]
      if (!model) throw new VoxError(`The .vox file's scene refers to model ${node.model}, which it does not have.`)
      // MagicaVoxel turns a model about the cell corner at its middle, rounded down.
      const pivot = new Matrix4().makeTranslation(...mapCell(model.size, (side) => -Math.floor(side / 2)))
      placements.push({ model, matrix: pivot.premultiply(matrix) })
    }
    path.add(id)
    for (const child of node.children) visit(child, matrix)
    path.delete(id)
  }
  visit(0, new Matrix4())
  return placements
}

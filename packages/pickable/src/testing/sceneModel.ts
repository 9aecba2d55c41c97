/**
 * What the API promises, with no React, GPU or store. Each node is a square in a row of its own, so no two overlap.
 * A joint slides along x, and takes what is inside it along.
 */
export class SceneModel {
  /** In order of taking their ids: the first with an id owns it. */
  nodes = []
  selection = []
  pose = new Map()

  ownerOf(id) {
    return this.nodes.find((node) => node.id === id)
  }

  owns(node) {
    return this.ownerOf(node.id) === node
  }

  /** The node and those round it, innermost first. */
  ancestry(node) {
    return node ? [node, ...this.ancestry(node.parent)] : []
  }

  inside(root) {
    return this.nodes.filter((node) => this.ancestry(node).includes(root))
  }

  mount(node) {
    this.nodes.push(node)
    this.settle()
  }

  unmount(root) {
    const gone = this.inside(root)
    this.nodes = this.nodes.filter((node) => !gone.includes(node))
    this.settle()
  }

  rename(node, id) {
    if (id === node.id) return
    this.nodes = [...this.nodes.filter((other) => other !== node), Object.assign(node, { id })]
    this.settle()
  }

  setPose(id, value) {
    const owner = this.ownerOf(id)
    this.pose.set(id, value)
    if (owner?.limits) this.settle()
  }

  select(ids, mode) {
    if (mode === 'replace') this.selection = []
    for (const id of ids) {
      const held = this.selection.includes(id)
      this.selection = this.selection.filter((other) => other !== id)
      if (mode !== 'remove' && !(mode === 'toggle' && held)) this.selection.push(id)
    }
  }

  /** The ids round a hit on the node, outermost first; `null` when it only occludes. */
  pathOf(node) {
    if (!node || node.disabled || !this.owns(node)) return null
    return this.ancestry(node)
      .filter((one) => this.owns(one))
      .map(({ id }) => id)
      .toReversed()
  }

  click(node, mode) {
    const target =
      this.pathOf(node) && this.ancestry(node).find((one) => this.owns(one) && one.selectable && !one.disabled)
    this.select(target ? [target.id] : [], mode)
  }

  xOf(node) {
    return this.ancestry(node).reduce((x, one) => x + (one.limits ? this.pose.get(one.id) : 0), 0)
  }

  /** Mounted joints add their entries and clamp them. */
  settle() {
    for (const node of this.nodes) {
      if (node.limits)
        this.pose.set(node.id, Math.min(Math.max(this.pose.get(node.id) ?? 0, node.limits[0]), node.limits[1]))
    }
  }
}

import type { Object3D } from 'three'

/** The place of each of the object's ancestors, and last of the object, among its siblings. */
function addressOf(object: Object3D): number[] {
  const address: number[] = []
  let node = object
  for (; node.parent; node = node.parent) address.unshift(node.parent.children.indexOf(node))
  return [node.id, ...address]
}

/** In the order in which their objects stand in the scene, which is that of the JSX, whenever each was mounted. */
export function inSceneOrder<Item extends { marker: Object3D }>(items: Iterable<Item>): Item[] {
  return [...items]
    .map((item) => ({ item, address: addressOf(item.marker) }))
    .sort((a, b) => a.address.reduce((order, place, at) => order || place - (b.address[at] ?? -1), 0))
    .map(({ item }) => item)
}

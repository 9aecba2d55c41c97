import { Vector3 } from 'three'

/** How many lines of each class a file has, by its text alone. */
export function countInText(text, kinds) {
  const linesOf = (kind) => text.match(new RegExp(`=IFC${kind.replaceAll(' ', '')}(STANDARDCASE)?\\(`, 'gi'))
  return Object.fromEntries(kinds.map((kind) => [kind, linesOf(kind).length]))
}

export function countKinds({ elements }) {
  const counts = {}
  for (const { kind } of elements) counts[kind] = (counts[kind] ?? 0) + 1
  return counts
}

/** The volume inside each feature's triangles. It is negative for a solid that is inside out. */
export function volumesOf({ index, attributes: { position, feature } }) {
  const volumes = new Map()
  for (let at = 0; at < index.count; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => new Vector3().fromBufferAttribute(position, index.getX(at + corner)))
    const id = feature.getX(index.getX(at))
    volumes.set(id, (volumes.get(id) ?? 0) + a.dot(b.cross(c)) / 6)
  }
  return volumes
}

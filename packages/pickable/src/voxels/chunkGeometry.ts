import { BufferGeometry, Float32BufferAttribute } from 'three'
import type { Face } from './greedyFaces.ts'

/** Four vertices for each face, in order. `paintChunk` gives them their colours and tiles. */
export function chunkGeometry(faces: readonly Face[]): BufferGeometry {
  const positions = new Float32BufferAttribute(faces.length * 12, 3)
  const normals = new Float32BufferAttribute(faces.length * 12, 3)
  const indices: number[] = []
  faces.forEach(({ axis, sign, plane, u, v, width, height }, count) => {
    for (let corner = 0; corner < 4; corner++) {
      const vertex = count * 4 + corner
      positions.setComponent(vertex, axis, plane)
      positions.setComponent(vertex, (axis + 1) % 3, corner & 1 ? u + width : u)
      positions.setComponent(vertex, (axis + 2) % 3, corner & 2 ? v + height : v)
      normals.setComponent(vertex, axis, sign)
    }
    for (const corner of sign > 0 ? [0, 1, 3, 0, 3, 2] : [0, 3, 1, 0, 2, 3]) indices.push(count * 4 + corner)
  })
  return new BufferGeometry().setIndex(indices).setAttribute('position', positions).setAttribute('normal', normals)
}

import { BufferGeometry, Float32BufferAttribute } from 'three'
import type { VoxelStyle } from './VoxelStyle.ts'
import type { Face } from './greedyFaces.ts'

/** Upright on the sides, and not mirrored when seen from outside. */
function uvOf([x, y, z]: readonly number[], { axis, sign }: Face): [number, number] {
  if (axis === 1) return [x!, -sign * z!]
  return [axis === 0 ? -sign * z! : sign * x!, y!]
}

export function chunkGeometry(faces: readonly Face[], style: VoxelStyle): BufferGeometry {
  const parts = {
    position: [] as number[],
    normal: [] as number[],
    color: [] as number[],
    uv: [] as number[],
    tile: [] as number[],
  }
  const indices: number[] = []
  faces.forEach((face, count) => {
    const { value, axis, sign, plane, u, v, width, height } = face
    const color = style.colorOf(value)
    const tile = style.atlas && style.tileOf(value, axis === 1 ? sign : 0)
    for (let corner = 0; corner < 4; corner++) {
      const position = [0, 0, 0]
      position[axis] = plane
      position[(axis + 1) % 3] = corner & 1 ? u + width : u
      position[(axis + 2) % 3] = corner & 2 ? v + height : v
      parts.position.push(...position)
      parts.normal.push(axis === 0 ? sign : 0, axis === 1 ? sign : 0, axis === 2 ? sign : 0)
      parts.color.push(color.r, color.g, color.b)
      if (!tile) continue
      parts.uv.push(...uvOf(position, face))
      parts.tile.push(...tile)
    }
    for (const corner of sign > 0 ? [0, 1, 3, 0, 3, 2] : [0, 3, 1, 0, 2, 3]) indices.push(count * 4 + corner)
  })
  const geometry = new BufferGeometry().setIndex(indices)
  for (const [name, values] of Object.entries(parts)) {
    if (values.length > 0)
      geometry.setAttribute(name, new Float32BufferAttribute(values, values.length / (faces.length * 4)))
  }
  return geometry
}

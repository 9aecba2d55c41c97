import { Float32BufferAttribute } from 'three'
import type { BufferGeometry } from 'three'
import type { Face } from './greedyFaces.ts'
import type { VoxelStyle } from './VoxelStyle.ts'

/** The colours and tiles of a chunk's geometry. They can change while its faces stay. */
export class ChunkPaint {
  private readonly geometry: BufferGeometry
  /** The voxel value of each face. */
  private readonly values: Uint16Array
  private readonly distinctValues: readonly number[]
  private style: VoxelStyle | null = null

  constructor(geometry: BufferGeometry, faces: readonly Face[]) {
    this.geometry = geometry
    this.values = new Uint16Array(faces.map(({ value }) => value))
    this.distinctValues = [...new Set(this.values)]
  }

  /** Writes, and so uploads, only an attribute that differs from the last style's. */
  apply(style: VoxelStyle): void {
    const before = this.style
    if (style === before) return
    this.style = style
    if (!before || !this.distinctValues.every((value) => style.hasColorOf(before, value))) this.writeColors(style)
    // Tiles that are no longer used stay, because three frees only the attributes that a geometry has at its end.
    if (!style.atlas) return
    if (!this.geometry.hasAttribute('uv')) this.writeUvs()
    if (!before?.atlas || !this.distinctValues.every((value) => style.hasTilesOf(before, value))) this.writeTiles(style)
  }

  private writeColors(style: VoxelStyle): void {
    const colors = this.toWrite('color', 3)
    this.values.forEach((value, face) => {
      const color = style.colorOf(value)
      for (let corner = 0; corner < 4; corner++) color.toArray(colors, (face * 4 + corner) * 3)
    })
  }

  private writeTiles(style: VoxelStyle): void {
    const tiles = this.toWrite('tile', 4)
    const normals = this.geometry.getAttribute('normal')
    this.values.forEach((value, face) => {
      const tile = style.tileOf(value, normals.getY(face * 4))
      for (let corner = 0; corner < 4; corner++) tiles.set(tile, (face * 4 + corner) * 4)
    })
  }

  /** Upright on the sides, and not mirrored when seen from outside. */
  private writeUvs(): void {
    const uvs = this.toWrite('uv', 2)
    const [positions, normals] = [this.geometry.getAttribute('position'), this.geometry.getAttribute('normal')]
    for (let at = 0; at < positions.count; at++) {
      const [x, z, upward] = [positions.getX(at), positions.getZ(at), normals.getY(at)]
      uvs[at * 2] = upward ? x : normals.getZ(at) * x - normals.getX(at) * z
      uvs[at * 2 + 1] = upward ? -upward * z : positions.getY(at)
    }
  }

  private toWrite(name: string, itemSize: number): Float32Array {
    const { geometry, values } = this
    if (geometry.hasAttribute(name)) geometry.getAttribute(name).needsUpdate = true
    else geometry.setAttribute(name, new Float32BufferAttribute(values.length * 4 * itemSize, itemSize))
    return geometry.getAttribute(name).array as Float32Array
  }
}

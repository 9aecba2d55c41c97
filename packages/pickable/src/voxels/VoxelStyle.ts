import { Color } from 'three'
import type { ColorRepresentation, Texture } from 'three'

/** The atlas tiles of one voxel value. */
export interface VoxelBlock {
  /** The tile for its faces, unless `top` or `bottom` is set. Tiles count from 0, row by row from the top left. */
  tile: number
  top?: number
  bottom?: number
  /** Set this if the tile has transparent parts, as leaves and glass do, so that the faces behind it are drawn. */
  cutout?: boolean
}

/** A texture of equal tiles in rows and columns. */
export interface VoxelAtlas {
  texture: Texture
  columns: number
  rows: number
  /** The tiles of each voxel value. A value that is not listed uses tile `value - 1`. */
  blocks?: Readonly<Record<number, VoxelBlock>>
}

/** The colour of each voxel value. Entry 0 is not used, because 0 means empty. */
export type VoxelPalette = Readonly<Record<number, ColorRepresentation>>

/** The colour and the atlas tiles of each voxel value. */
export class VoxelStyle {
  readonly cutouts: ReadonlySet<number>
  readonly atlas: VoxelAtlas | undefined
  private readonly palette: VoxelPalette | undefined
  private readonly colors = new Map<number, Color>()

  constructor(palette: VoxelPalette | undefined, atlas: VoxelAtlas | undefined) {
    this.palette = palette
    this.atlas = atlas
    this.cutouts = new Set(
      Object.entries(atlas?.blocks ?? {}).flatMap(([value, { cutout }]) => (cutout ? [Number(value)] : [])),
    )
    if (!atlas) return
    if (
      ![atlas.columns, atlas.rows].every((count) => Number.isInteger(count) && count > 0) ||
      !atlas.texture?.isTexture
    ) {
      throw new RangeError('A voxel atlas needs a texture and whole numbers of columns and rows.')
    }
  }

  /** A value that the palette lacks gets a hue of its own, or white under an atlas. */
  colorOf(value: number): Color {
    let color = this.colors.get(value)
    if (!color) {
      const given = this.palette?.[value] ?? (this.atlas && 'white')
      color = given === undefined ? new Color().setHSL((value * 0.618) % 1, 0.55, 0.4) : new Color(given)
      this.colors.set(value, color)
    }
    return color
  }

  hasColorOf(other: VoxelStyle, value: number): boolean {
    return this.colorOf(value).equals(other.colorOf(value))
  }

  /** Both must have an atlas. */
  hasTilesOf(other: VoxelStyle, value: number): boolean {
    return [-1, 0, 1].every((upward) => String(this.tileOf(value, upward)) === String(other.tileOf(value, upward)))
  }

  /** The corner and size of a face's tile, in texture coordinates. `upward` is 1 for a top and -1 for a bottom. */
  tileOf(value: number, upward: number): number[] {
    const { columns, rows, blocks } = this.atlas!
    const block = blocks?.[value] ?? { tile: value - 1 }
    const tile = (upward > 0 ? block.top : upward < 0 ? block.bottom : undefined) ?? block.tile
    return [(tile % columns) / columns, 1 - (Math.floor(tile / columns) + 1) / rows, 1 / columns, 1 / rows]
  }
}

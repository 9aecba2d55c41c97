import type { DataTexture } from 'three'
import type { Look, ObjectLooks } from '../../core/backend/LookPainter.ts'
import type { Drawable } from '../../core/drawables.ts'
import type { IdRuns } from '../../core/pickIds.ts'
import { pairTexture } from './IdTables.ts'

/** A look as a shader gets it. A red below 0 is no colour, and an opacity below 0 is hidden. */
export function numbersOf({
  hidden,
  opacity,
  color,
}: Look): [red: number, green: number, blue: number, opacity: number] {
  return [color ? Math.max(0, color.r) : -1, color?.g ?? 0, color?.b ?? 0, hidden ? -1 : opacity]
}

/** A pair for each run: its first index, and which pair its look starts at. The looks follow, as the bits of floats. */
function pairsOf({ ids, palette }: ObjectLooks): Uint32Array {
  const runs = ids as IdRuns
  const pairs = new Uint32Array(runs.length + palette.length * 4)
  pairs.set(runs.map((value, at) => (at & 1 ? runs.length / 2 + value * 2 : value)))
  new Float32Array(pairs.buffer).set(palette.flatMap(numbersOf), runs.length)
  return pairs
}

/** The textures from which shaders read the look of each item. */
export class LookTables {
  private readonly maxTextureSize: number
  private readonly tables = new Map<Drawable, { looks: ObjectLooks; texture: DataTexture }>()
  private revision = 0

  constructor(maxTextureSize: number) {
    this.maxTextureSize = maxTextureSize
  }

  textureOf(object: Drawable, looks: ObjectLooks): DataTexture {
    let table = this.tables.get(object)
    if (table?.looks !== looks) {
      table?.texture.dispose()
      this.tables.set(object, (table = { looks, texture: pairTexture(pairsOf(looks), this.maxTextureSize) }))
    }
    return table.texture
  }

  /** Frees the tables of earlier revisions. */
  follow(revision: number): void {
    if (revision !== this.revision) this.dispose()
    this.revision = revision
  }

  dispose(): void {
    for (const { texture } of this.tables.values()) texture.dispose()
    this.tables.clear()
  }
}

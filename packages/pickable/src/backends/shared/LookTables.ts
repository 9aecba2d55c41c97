import type { DataTexture } from 'three'
import type { LookSource } from '../../core/backend/LookPainter.ts'
import type { Grouping, Look, ObjectLooks } from '../../core/backend/ObjectLooks.ts'
import type { Drawable } from '../../core/drawables.ts'
import type { IdRuns } from '../../core/pickIds.ts'
import { pairTexture } from './IdTables.ts'

/** A look takes this many pairs of a table: two for `numbersOf`, and one that starts with `castShadow`. */
export const LOOK_PAIRS: number = 3

/** A look as a shader gets it. A red below 0 is no colour, and an opacity below 0 is hidden. */
export function numbersOf({
  hidden,
  opacity,
  color,
}: Look): [red: number, green: number, blue: number, opacity: number] {
  return [color ? Math.max(0, color.r) : -1, color?.g ?? 0, color?.b ?? 0, hidden ? -1 : opacity]
}

const runsIn = ({ ids }: Grouping): IdRuns => (typeof ids === 'number' ? Uint32Array.of(0, ids) : ids)

/** A pair for each run of the few: its first index, and which pair its looks start at. Then the palette, as floats. */
function pairsOf({ few, many, palette }: ObjectLooks): Uint32Array {
  const runs = runsIn(few)
  const pairs = new Uint32Array(runs.length + palette.length * LOOK_PAIRS * 2)
  pairs.set(runs.map((value, at) => (at & 1 ? runs.length / 2 + value * many.count * LOOK_PAIRS : value)))
  const numbers = palette.flatMap((look) => [...numbersOf(look), Number(look.castShadow), 0])
  new Float32Array(pairs.buffer).set(numbers, runs.length)
  return pairs
}

/** A texture that starts with this many runs. With no runs there is no texture. */
export interface LookTable {
  texture: DataTexture | null
  runs: number
}

/** The textures from which shaders read the look of each item. */
export class LookTables {
  private readonly maxTextureSize: number
  /** Each has the last object that was drawn with it. */
  private readonly tables = new Map<ObjectLooks | Grouping, LookTable & { object: Drawable }>()

  constructor(maxTextureSize: number) {
    this.maxTextureSize = maxTextureSize
  }

  /** `few` leads to a row of the palette, and `many` to a look in that row. */
  of(object: Drawable, looks: Look | ObjectLooks): { few: LookTable; many: LookTable } {
    const none = { texture: null, runs: 0 }
    if (!('palette' in looks)) return { few: none, many: none }
    const { few, many } = looks
    return {
      few: this.tableOf(looks, object, few, () => pairsOf(looks)),
      many: many.count > 1 ? this.tableOf(many, object, many, () => runsIn(many)) : none,
    }
  }

  /** Frees the tables of objects that have left the scene, or have other looks now. */
  sweep(source: LookSource): void {
    for (const [key, { texture, object }] of this.tables) {
      const looks = source.looksOf(object)
      if (looks === key || looks?.many === key) continue
      texture!.dispose()
      this.tables.delete(key)
    }
  }

  dispose(): void {
    for (const { texture } of this.tables.values()) texture!.dispose()
    this.tables.clear()
  }

  private tableOf(
    key: ObjectLooks | Grouping,
    object: Drawable,
    grouping: Grouping,
    pairs: () => Uint32Array,
  ): LookTable {
    const runs = runsIn(grouping).length / 2
    const table = this.tables.get(key) ?? { texture: pairTexture(pairs(), this.maxTextureSize), runs, object }
    table.object = object
    this.tables.set(key, table)
    return table
  }
}

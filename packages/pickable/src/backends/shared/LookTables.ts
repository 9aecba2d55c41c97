import type { DataTexture } from 'three'
import type { ItemValues } from '../../core/backend/itemValues.ts'
import type { LookSource } from '../../core/backend/LookPainter.ts'
import type { Grouping, Look, ObjectLooks } from '../../core/backend/ObjectLooks.ts'
import type { Drawable } from '../../core/drawables.ts'
import type { IdRuns } from '../../core/pickIds.ts'
import { sameStamp } from '../../core/scene/culling/Memo.ts'
import { fill, pairTexture } from './IdTables.ts'

/**
 * A look takes this many pairs of a table: two for `numbersOf`, one for `castShadow` and its cut group, and one each for
 * where its items' own colours and opacities start in the other table, and how many there are.
 */
export const LOOK_PAIRS: number = 5

/** A look as a shader gets it. A red below 0 is no colour, and an opacity below 0 is hidden. */
export function numbersOf({
  hidden,
  opacity,
  color,
}: Look): [red: number, green: number, blue: number, opacity: number] {
  return [color ? Math.max(0, color.r) : -1, color?.g ?? 0, color?.b ?? 0, hidden ? -1 : opacity]
}

const lengthsOf = (values: readonly ItemValues[]): number[] => values.map(({ length }) => length)

const runsIn = ({ ids }: Grouping): IdRuns => (typeof ids === 'number' ? Uint32Array.of(0, ids) : ids)

/** A pair for each run of the few: its first index, and which pair its looks start at. Then the palette. */
function pairsOf(looks: ObjectLooks): Uint32Array {
  const { few, many, palette, values } = looks
  const runs = runsIn(few)
  const pairs = new Uint32Array(runs.length + palette.length * LOOK_PAIRS * 2)
  const floats = new Float32Array(pairs.buffer)
  pairs.set(runs.map((value, at) => (at & 1 ? runs.length / 2 + value * many.count * LOOK_PAIRS : value)))
  const spanOf = (table: ItemValues | undefined): number[] => {
    if (!table) return [0, 0]
    const start = values.slice(0, values.indexOf(table)).reduce((sum, { length }) => sum + length, runsIn(many).length)
    return [start / 2, table.length / 2]
  }
  palette.forEach((look, place) => {
    const at = runs.length + place * LOOK_PAIRS * 2
    floats.set(numbersOf(look), at)
    pairs.set(
      [Number(look.castShadow), looks.cutGroupOf(look), ...spanOf(look.colors), ...spanOf(look.opacities)],
      at + 4,
    )
  })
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
  private readonly width: number | undefined
  /** Each has the last object that was drawn with it. */
  private readonly tables = new Map<
    ObjectLooks | Grouping,
    LookTable & { object: Drawable; values: readonly ItemValues[] }
  >()

  constructor(maxTextureSize: number, width?: number) {
    this.width = width
    this.maxTextureSize = maxTextureSize
  }

  /** `few` leads to a row of the palette, and `many` to a look in that row. The items' own values follow its runs. */
  of(object: Drawable, looks: Look | ObjectLooks): { few: LookTable; many: LookTable } {
    const none = { texture: null, runs: 0 }
    if (!('palette' in looks)) return { few: none, many: none }
    const { few, many, values } = looks
    return {
      few: this.tableOf(looks, object, few, [], () => pairsOf(looks)),
      many: many.count > 1 || values.length > 0 ? this.tableOf(many, object, many, values, () => runsIn(many)) : none,
    }
  }

  /** Frees the tables of objects that have left the scene, or have other looks now. */
  sweep(source: LookSource): void {
    for (const [key, { texture, object, values }] of this.tables) {
      const looks = source.looksOf(object)
      if (looks === key || (looks?.many === key && sameStamp(lengthsOf(looks.values), lengthsOf(values)))) continue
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
    values: readonly ItemValues[],
    pairs: () => Uint32Array,
  ): LookTable {
    let table = this.tables.get(key)
    if (!table || !sameStamp(lengthsOf(table.values), lengthsOf(values))) {
      table?.texture!.dispose()
      const texture = pairTexture([pairs(), ...values], this.maxTextureSize, this.width)
      this.tables.set(key, (table = { texture, runs: runsIn(grouping).length / 2, object, values }))
    } else if (!sameStamp(table.values, values)) fill(table.texture!, [pairs(), ...values])
    return Object.assign(table, { object, values })
  }
}

import { CustomBlending, OneFactor } from 'three'
import type { GeometryGroup, Material } from 'three'
import type { ItemSource, Look, LookSource, ObjectLooks } from '../../core/backend/LookPainter.ts'
import type { Drawable } from '../../core/drawables.ts'
import type { IdRuns } from '../../core/pickIds.ts'
import { isBlended } from './coverage.ts'
import { NO_VERTICES } from './draws.ts'

/** Which items a draw shows. `shape` is a shadow, a depth pass or the like, which shows all but the hidden, as they are. */
export type LookPass = 'solid' | 'ghost' | 'shape'

/** Some of an object, drawn in one way. */
export interface LookDraw {
  pass: LookPass
  /** One look for all of it, or one for each item. Missing where the app's own material will do. */
  looks?: Look | ObjectLooks
  /** Where the shader gets the index from. The same for all looks, so that none needs another shader. */
  items: Exclude<ItemSource, 'face'> | undefined
  /** Tells apart the draws of one object in one pass, where there are several. */
  slot?: number | 'ahead'
  /** One draw call each. */
  groups: (GeometryGroup | null)[]
}

/** What both of three's renderers keep of one draw in their lists. */
export interface RenderItem {
  object: Drawable
  group: GeometryGroup | null
}

/** What a shader compares with, to tell whether an item is in the pass. */
export const PASS_NUMBERS: Readonly<Record<LookPass, number>> = { solid: 0, ghost: 1, shape: 2 }

export const isPerItem = (looks: Look | ObjectLooks): looks is ObjectLooks => 'ids' in looks

/** Whether a ghost of this material keeps its alpha, and whether its colour must fade with that. */
export function fadingOf(material: Material): [keepsAlpha: number, fadesColor: number] {
  const isPremultiplied =
    material.blending === CustomBlending ? material.blendSrc === OneFactor : material.premultipliedAlpha
  return [Number(isBlended(material) || material.alphaToCoverage), Number(isPremultiplied)]
}

/** Whether a scene's override material draws data, such as depths or normals, which a colour or a ghost would spoil. */
export function drawsData(override: Material | null | undefined, isOnScreen: boolean): boolean {
  return !!override && !isOnScreen && !/^Mesh(Basic|Lambert|Phong|Standard|Physical|Toon|Matcap)/.test(override.type)
}

const isIn = (pass: LookPass, { hidden, opacity }: Look): boolean =>
  !hidden && (pass === 'shape' || opacity < 1 === (pass === 'ghost'))

const unlessPlain = (pass: LookPass, look: Look): Look | undefined =>
  pass === 'ghost' || (pass === 'solid' && look.color) ? look : undefined

/** A shader cannot tell which triangle it is in, so each run of faces is a draw call. */
function byFace({ ids, palette }: ObjectLooks, pass: LookPass, group: GeometryGroup | null): LookDraw[] {
  const runs = ids as IdRuns
  const [first, last] = group ? [group.start, group.start + group.count] : [0, Infinity]
  const draws = new Map<Look | undefined, LookDraw>()
  for (let run = 0; run < runs.length; run += 2) {
    const look = palette[runs[run + 1]!]!
    const start = Math.max(first, runs[run]! * 3)
    const count = Math.min(last, (runs[run + 2] ?? Infinity) * 3) - start
    if (count <= 0 || !isIn(pass, look)) continue
    const looks = unlessPlain(pass, look)
    if (!draws.has(looks)) draws.set(looks, { pass, looks, items: undefined, slot: runs[run + 1]!, groups: [] })
    draws.get(looks)!.groups.push({ ...group, start, count })
  }
  return [...draws.values()]
}

/** Decides which draws the looks call for, in the same way for both renderers. */
export class LookDraws {
  private readonly source: LookSource
  /** The groups that mark an object's second draw, for its ghosts, and the group that each stands for. */
  private readonly ghostGroups = new WeakMap<GeometryGroup, GeometryGroup | null>()

  constructor(source: LookSource) {
    this.source = source
  }

  /**
   * Takes what is hidden out of one of three's lists, before that is sorted. Ghosts go to `blended`, which may be the
   * same list, so that three draws them over the rest and from back to front.
   */
  rearrange<Item extends RenderItem>(items: Item[], blended: Item[], isShape: boolean): void {
    const ghosts: Item[] = []
    let kept = 0
    for (const item of items) {
      const looks = this.source.looksOf(item.object)
      if (!looks || looks.hasSolid || (looks.hasGhosts && (isShape || items === blended))) items[kept++] = item
      else if (looks.hasGhosts) ghosts.push(item)
      if (!looks?.hasSolid || !looks.hasGhosts || isShape) continue
      const group = { start: 0, count: Infinity, ...item.group }
      this.ghostGroups.set(group, item.group)
      ghosts.push({ ...item, group })
    }
    items.length = kept
    for (const ghost of ghosts) blended.push(ghost)
  }

  /** What to draw in place of one of three's draws. `undefined` leaves it as it is. */
  of(object: Drawable, given: GeometryGroup | null, isShape: boolean): LookDraw[] | undefined {
    const looks = this.source.looksOf(object)
    const isSecond = !!given && this.ghostGroups.has(given)
    if (!looks) return isSecond ? [] : undefined
    if (isShape && !looks.hasHidden) return isSecond ? [] : undefined
    const group = isSecond ? this.ghostGroups.get(given)! : given
    const pass = isShape ? 'shape' : isSecond || !looks.hasSolid ? 'ghost' : 'solid'
    const source = this.source.itemSourceOf(object)
    const items = source === 'face' ? undefined : source
    if (typeof looks.ids !== 'number')
      return items ? [{ pass, looks, items, groups: [group] }] : byFace(looks, pass, group)
    const look = looks.palette[looks.ids]!
    return isIn(pass, look) ? [{ pass, looks: unlessPlain(pass, look), items, groups: [group] }] : []
  }

  /** Draws of nothing, which build the shaders that a move of the pointer may call for. */
  upcomingOf(object: Drawable): LookDraw[] {
    const passes = this.source.upcomingOf(object)
    if (passes.length === 0) return []
    const source = this.source.itemSourceOf(object)
    const plain: LookDraw = { pass: 'solid', items: source === 'face' ? undefined : source, groups: [NO_VERTICES] }
    const looks: Look = { hidden: false, opacity: 1, color: null, pickThrough: false }
    return [plain, ...passes.map((pass) => ({ ...plain, pass, looks, slot: 'ahead' as const }))]
  }
}

/** Tells apart the shaders that these draws of one material need. */
export function variantKeyOf({ pass, items }: LookDraw): string {
  const { attribute, variable, uv } = (typeof items === 'object' ? items : {}) as Record<string, string | undefined>
  return [pass, !!items, attribute, variable, uv].join()
}

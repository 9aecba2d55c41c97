import {
  AdditiveBlending,
  CustomBlending,
  MultiplyBlending,
  OneFactor,
  OneMinusSrcColorFactor,
  SubtractiveBlending,
} from 'three'
import type { GeometryGroup, Material } from 'three'
import type { Cut } from '../../core/backend/Cut.ts'
import type { ItemSource, LookSource } from '../../core/backend/LookPainter.ts'
import { AS_MADE } from '../../core/backend/ObjectLooks.ts'
import type { Look, ObjectLooks } from '../../core/backend/ObjectLooks.ts'
import { changesStencil } from '../../core/drawables.ts'
import type { Drawable } from '../../core/drawables.ts'

import { isBlended, showsBackdrop } from './coverage.ts'
import { NO_VERTICES } from './draws.ts'

/**
 * Which items a draw shows. `shape` is a depth pass or the like, which shows all but the hidden, as they are. `shadow`
 * shows those that cast one. `stencil` has the ghosts write only that, in the turn that they had before they were ghosts.
 */
export type LookPass = 'solid' | 'ghost' | 'stencil' | 'shape' | 'shadow'

/** What three is drawing: the picture, or data about it. */
export type RenderKind = 'picture' | 'shape' | 'shadow'

/** Some of an object, drawn in one way. */
export interface LookDraw {
  pass: LookPass
  /** One look for all of it, or one for each item. Missing where the app's own material will do. */
  looks?: Look | ObjectLooks
  /** Where the shader gets the index from. The same for all looks, so that none needs another shader. */
  items: Exclude<ItemSource, 'face'> | undefined
  /** Set where Sections cut what it draws. */
  cuts?: readonly Cut[]
  /** Of the items, it draws those in this one of the looks' `cutGroups`. */
  cutGroup?: number
  /** Tells apart the draws of one object in one pass, where there are several. */
  slot?: number | 'ahead'
  /** One draw call each. */
  groups: (GeometryGroup | null)[]
}

/** What both of three's renderers keep of one draw in their lists. */
export interface RenderItem {
  object: Drawable
  material: Material
  group: GeometryGroup | null
}

/** What a shader compares with, to tell whether an item is in the pass. */
export const PASS_NUMBERS: Readonly<Record<LookPass, number>> = { solid: 0, ghost: 1, stencil: 1, shape: 2, shadow: 3 }

export const isPerItem = (looks: Look | ObjectLooks): looks is ObjectLooks => 'palette' in looks

export const showsColor = (pass: LookPass): boolean => pass === 'solid' || pass === 'ghost'

/** Whether a ghost of this material keeps its alpha, and whether its colour must fade with that. */
export function fadingOf(material: Material): [keepsAlpha: number, fadesColor: number] {
  const isPremultiplied =
    material.blending === CustomBlending ? material.blendSrc === OneFactor : material.premultipliedAlpha
  return [Number(isBlended(material) || material.alphaToCoverage), Number(isPremultiplied)]
}

/** Where black or white leaves the frame as it is, that colour is the clear part of a shape, and a tint must keep it. */
export const CLEAR_COLOR = { none: 0, black: 1, white: 2 } as const

export function clearColorOf({ blending, blendDst }: Material): number {
  const adds = blending === CustomBlending && (blendDst === OneFactor || blendDst === OneMinusSrcColorFactor)
  if (adds || blending === AdditiveBlending || blending === SubtractiveBlending) return CLEAR_COLOR.black
  return blending === MultiplyBlending ? CLEAR_COLOR.white : CLEAR_COLOR.none
}

/** Whether a scene's override material draws data, such as depths or normals, which a colour or a ghost would spoil. */
export function drawsData(override: Material | null | undefined, isOnScreen: boolean): boolean {
  return !!override && !isOnScreen && !/^Mesh(Basic|Lambert|Phong|Standard|Physical|Toon|Matcap)/.test(override.type)
}

function isIn(pass: LookPass, { hidden, opacity, castShadow }: Look): boolean {
  if (hidden || pass === 'shape') return !hidden
  return pass === 'shadow' ? castShadow : opacity < 1 === (pass !== 'solid')
}

const ifAny = (cuts: readonly Cut[]): readonly Cut[] | undefined => (cuts.length > 0 ? cuts : undefined)

const unlessPlain = (pass: LookPass, look: Look): Look | undefined =>
  look.cuts.length > 0 || pass === 'ghost' || pass === 'stencil' || (pass === 'solid' && look.color) ? look : undefined

/** A shader cannot tell which triangle it is in, so each run of faces is a draw call. */
function byFace(ofFaces: ObjectLooks, pass: LookPass, group: GeometryGroup | null): LookDraw[] {
  const places = ofFaces.places()
  const runs = typeof places === 'number' ? [0, places] : places
  const [first, last] = group ? [group.start, group.start + group.count] : [0, Infinity]
  const draws = new Map<Look | undefined, LookDraw>()
  for (let run = 0; run < runs.length; run += 2) {
    const look = ofFaces.palette[runs[run + 1]!]!
    const start = Math.max(first, runs[run]! * 3)
    const count = Math.min(last, (runs[run + 2] ?? Infinity) * 3) - start
    if (count <= 0 || !isIn(pass, look)) continue
    const looks = unlessPlain(pass, look)
    if (!draws.has(looks))
      draws.set(looks, { pass, looks, cuts: ifAny(look.cuts), items: undefined, slot: runs[run + 1]!, groups: [] })
    draws.get(looks)!.groups.push({ ...group, start, count })
  }
  return [...draws.values()]
}

/** Whether three has it among the opaque things, which a ghost leaves. */
const isInOpaqueList = (material: Material): boolean => !material.transparent && !showsBackdrop(material)

/** What a ghost writes to the stencil must still come before the things that it masks. */
const masksInPlace = ({ hasGhosts }: ObjectLooks, material: Material): boolean =>
  hasGhosts && changesStencil(material) && isInOpaqueList(material)

function passesFor(looks: ObjectLooks, material: Material, isSecond: boolean): LookPass[] {
  const first: LookPass[] = looks.hasSolid ? ['solid'] : []
  if (masksInPlace(looks, material)) first.push('stencil')
  return isSecond || first.length === 0 ? ['ghost'] : first
}

/** How a stand-in for the material differs from it in what it writes. */
export function writesOf(pass: LookPass, material: Material): Partial<Material> {
  if (pass === 'stencil') return { colorWrite: false, depthWrite: false }
  if (pass !== 'ghost') return {}
  return {
    depthWrite: false,
    alphaToCoverage: false,
    stencilWriteMask: isInOpaqueList(material) ? 0 : material.stencilWriteMask,
  }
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
      const hasFirstDraw = looks && (looks.hasSolid || masksInPlace(looks, item.material))
      if (!looks || hasFirstDraw || (looks.hasGhosts && (isShape || items === blended))) items[kept++] = item
      else if (looks.hasGhosts) ghosts.push(item)
      if (!hasFirstDraw || !looks.hasGhosts || isShape) continue
      const group = { start: 0, count: Infinity, ...item.group }
      this.ghostGroups.set(group, item.group)
      ghosts.push({ ...item, group })
    }
    items.length = kept
    for (const ghost of ghosts) blended.push(ghost)
  }

  /** What to draw in place of one of three's draws. `undefined` leaves it as it is. */
  of(object: Drawable, material: Material, given: GeometryGroup | null, kind: RenderKind): LookDraw[] | undefined {
    const looks = this.source.looksOf(object)
    const isSecond = !!given && this.ghostGroups.has(given)
    if (
      !looks ||
      (kind === 'shape' && !looks.hasHidden && !looks.hasCuts) ||
      (kind === 'shadow' && looks.castsWholeShadow)
    )
      return isSecond ? [] : undefined
    const group = isSecond ? this.ghostGroups.get(given)! : given
    const source = this.source.itemSourceOf(object)
    const items = source === 'face' ? undefined : source
    const { whole } = looks
    const passes = kind === 'picture' ? passesFor(looks, material, isSecond) : [kind]
    return passes.flatMap((pass) => {
      const groups = [group]
      if (whole)
        return isIn(pass, whole)
          ? { pass, looks: unlessPlain(pass, whole), cuts: ifAny(whole.cuts), items, groups }
          : []
      if (!items) return byFace(looks.withoutValues(), pass, group)
      return looks.cutGroups.map((cuts, cutGroup): LookDraw => ({
        pass,
        looks,
        cuts: ifAny(cuts),
        cutGroup,
        slot: cutGroup || undefined,
        items,
        groups,
      }))
    })
  }

  /** Draws of nothing, which build the shaders that a move of the pointer may call for. */
  upcomingOf(object: Drawable): LookDraw[] {
    const passes = this.source.upcomingOf(object)
    if (passes.length === 0) return []
    const source = this.source.itemSourceOf(object)
    const plain: LookDraw = { pass: 'solid', items: source === 'face' ? undefined : source, groups: [NO_VERTICES] }
    const cuts = this.source.looksOf(object)?.cutGroups.find(ifAny)
    return [plain, ...passes.map((pass) => ({ ...plain, pass, cuts, looks: AS_MADE, slot: 'ahead' as const }))]
  }
}

/** Tells apart the shaders that these draws of one material need. */
export function variantKeyOf({ pass, items, cuts }: LookDraw): string {
  const { attribute, variable, uv } = (typeof items === 'object' ? items : {}) as Record<string, string | undefined>
  return [pass, !!items, attribute, variable, uv, !!cuts].join()
}

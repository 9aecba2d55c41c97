import { Color } from 'three'
import type { ColorRepresentation } from 'three'
import type { Cut } from '../../backend/Cut.ts'
import { sameCuts } from '../../backend/ObjectLooks.ts'
import type { Look } from '../../backend/ObjectLooks.ts'
import { sameStamp } from '../../scene/culling/Memo.ts'
import { describeValue } from '../../store/checkEntries.ts'
import type { PickableInfo } from '../../store/findPickable.ts'
import { normalizeSelection, sameSelection } from '../../store/selection.ts'
import type { PickSelection } from '../../store/selection.ts'

/**
 * A value, or a function that gives one for each Pickable, and for each item of an `indexed` one. `undefined` leaves
 * the prop to other Appearances. It is asked again when it is a new function, or the Pickable has changed.
 */
export type ByData<Value> = Value | ((info: PickableInfo, index?: number) => Value | undefined)

/** The props of an `<Appearance>`. */
export interface AppearanceOptions {
  /** What to change, including nested Pickables. `'all'` is every Pickable. @default 'selection' */
  of?: 'selection' | 'hover' | 'all' | PickSelection
  /** What to leave unchanged, including nested Pickables, even though `of` covers it. */
  except?: 'selection' | PickSelection
  /** Hides the targets: they are not drawn, picked or outlined, and cast no shadow. */
  hidden?: ByData<boolean>
  /** The targets' opacity, from 0 to 1. Below 1 they are see-through, but still picked unless `pickThrough` is set. */
  opacity?: ByData<number>
  /** Draws the targets in this colour, in place of their base colour and its texture. Lighting still applies. */
  color?: ByData<ColorRepresentation>
  /** Lets picks pass through the targets to whatever is behind them. */
  pickThrough?: boolean
  /** `false` takes the targets' shadows away. `true` leaves it to each object's own `castShadow`. */
  castShadow?: boolean
}

/** A `<Section>` is a rule too, which gives its targets a cut. */
export interface RuleOptions extends AppearanceOptions {
  cut?: Cut
}

const ACCESSOR_PROPS = ['hidden', 'opacity', 'color'] as const

/** A prop that is a function. */
export interface Accessor {
  prop: (typeof ACCESSOR_PROPS)[number]
  get(info: PickableInfo, index?: number): unknown
  /** The props whose failure has been reported. It lasts as long as the Appearance, whose functions may be inline. */
  reported: Set<string>
}

/** One `<Appearance>`'s options, checked. Its look holds only what it sets. */
export interface Rule {
  of: NonNullable<AppearanceOptions['of']>
  except: NonNullable<AppearanceOptions['except']>
  look: Partial<Look>
  accessors: readonly Accessor[]
  reported: Accessor['reported']
}

/** As a shader holds it, so that both agree on what is a ghost. */
export const clampOpacity = (opacity: number): number => Math.fround(Math.max(0, Math.min(1, opacity)))

function targetOf<Target extends string | PickSelection>(
  user: string,
  name: string,
  given: Target,
  words: string[],
): Target {
  if (Array.isArray(given)) return normalizeSelection(given, `<${user}>'s \`${name}\``) as Target
  if (words.includes(given as string)) return given
  const choices = words.map((word) => `'${word}'`).join(', ')
  throw new TypeError(
    `${user === 'Section' ? 'A' : 'An'} ${user}'s "${name}" is ${choices} or a list such as [{ id: 'a' }], not ${describeValue(given)}.`,
  )
}

/** Takes what has not changed from the rule `before`, so that it can be told by its identity. */
export function ruleOf(options: RuleOptions, before?: Rule): Rule {
  const { of = 'selection', except, hidden, opacity, color, pickThrough, castShadow } = options
  const user = options.cut ? 'Section' : 'Appearance'
  const look: Partial<Look> = options.cut ? { cuts: [options.cut] } : {}
  if (hidden !== undefined && typeof hidden !== 'function') look.hidden = Boolean(hidden)
  if (pickThrough !== undefined) look.pickThrough = Boolean(pickThrough)
  if (castShadow !== undefined) look.castShadow = Boolean(castShadow)
  if (color !== undefined && color !== null && typeof color !== 'function') look.color = new Color(color)
  if (opacity !== undefined && typeof opacity !== 'function') {
    if (typeof opacity !== 'number' || Number.isNaN(opacity))
      throw new RangeError(`An Appearance's opacity is a number from 0 to 1, not ${JSON.stringify(String(opacity))}.`)
    look.opacity = clampOpacity(opacity)
  }
  const reported = before?.reported ?? new Set()
  const accessors = ACCESSOR_PROPS.flatMap((prop) => {
    const get = options[prop]
    if (typeof get !== 'function') return []
    return before?.accessors.find((one) => one.prop === prop && one.get === get) ?? { prop, get, reported }
  })
  const rule = {
    of: targetOf(user, 'of', of, ['selection', 'hover', 'all']),
    except: targetOf(user, 'except', except ?? [], ['selection']),
    look,
    accessors,
    reported,
  }
  if (!before) return rule
  if (sameTarget(rule.of, before.of)) rule.of = before.of
  if (sameTarget(rule.except, before.except)) rule.except = before.except
  const isSame = rule.of === before.of && rule.except === before.except && sameStamp(accessors, before.accessors)
  return isSame && sameLook(look, before.look) ? before : rule
}

function sameTarget(a: Rule['of'], b: Rule['of']): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : sameSelection(a, b)
}

export function sameLook(a: Partial<Look>, b: Partial<Look>): boolean {
  return (
    a.hidden === b.hidden &&
    a.opacity === b.opacity &&
    a.pickThrough === b.pickThrough &&
    a.castShadow === b.castShadow &&
    sameCuts(a.cuts, b.cuts) &&
    a.colors === b.colors &&
    a.opacities === b.opacities &&
    (a.color && b.color ? a.color.equals(b.color) : a.color === b.color)
  )
}

export const accessorOf = ({ accessors }: Rule, prop: Accessor['prop']): Accessor | undefined =>
  accessors.find((one) => one.prop === prop)

export function changesShadows(rule: Rule): boolean {
  const { hidden, castShadow, cuts } = rule.look
  return hidden !== undefined || castShadow !== undefined || !!cuts || !!accessorOf(rule, 'hidden')
}

export function sameShadows(a: Rule, b: Rule): boolean {
  if (a.look.hidden !== b.look.hidden || a.look.castShadow !== b.look.castShadow) return false
  if (accessorOf(a, 'hidden') !== accessorOf(b, 'hidden') || !sameCuts(a.look.cuts, b.look.cuts)) return false
  return !changesShadows(a) || (a.of === b.of && a.except === b.except)
}

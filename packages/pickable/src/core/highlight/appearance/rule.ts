import { Color } from 'three'
import type { ColorRepresentation } from 'three'
import type { Look } from '../../backend/LookPainter.ts'
import { describeValue } from '../../store/checkEntries.ts'
import { normalizeSelection, sameSelection } from '../../store/selection.ts'
import type { PickSelection } from '../../store/selection.ts'

export interface AppearanceOptions {
  /** What to change, including nested Pickables. `'all'` is every Pickable. @default 'selection' */
  of?: 'selection' | 'hover' | 'all' | PickSelection
  /** What to leave unchanged, including nested Pickables, even though `of` covers it. */
  except?: 'selection' | PickSelection
  /** Hides the targets: they are not drawn, picked or outlined, and cast no shadow. */
  hidden?: boolean
  /** The targets' opacity, from 0 to 1. Below 1 they are see-through, but still picked unless `pickThrough` is set. */
  opacity?: number
  /** Draws the targets in this colour, in place of their base colour and its texture. Lighting still applies. */
  color?: ColorRepresentation
  /** Lets picks pass through the targets to whatever is behind them. */
  pickThrough?: boolean
}

/** One `<Appearance>`'s options, checked. Its look holds only what it sets. */
export interface Rule {
  of: NonNullable<AppearanceOptions['of']>
  except: NonNullable<AppearanceOptions['except']>
  look: Partial<Look>
}

function targetOf<Target extends string | PickSelection>(name: string, given: Target, words: string[]): Target {
  if (Array.isArray(given)) return normalizeSelection(given, `<Appearance>'s \`${name}\``) as Target
  if (words.includes(given as string)) return given
  const choices = words.map((word) => `'${word}'`).join(', ')
  throw new TypeError(
    `An Appearance's "${name}" is ${choices} or a list such as [{ id: 'a' }], not ${describeValue(given)}.`,
  )
}

export function ruleOf({ of = 'selection', except, hidden, opacity, color, pickThrough }: AppearanceOptions): Rule {
  const look: Partial<Look> = {}
  if (hidden !== undefined) look.hidden = Boolean(hidden)
  if (pickThrough !== undefined) look.pickThrough = Boolean(pickThrough)
  if (color !== undefined && color !== null) look.color = new Color(color)
  if (opacity !== undefined) {
    if (typeof opacity !== 'number' || Number.isNaN(opacity))
      throw new RangeError(`An Appearance's opacity is a number from 0 to 1, not ${JSON.stringify(String(opacity))}.`)
    // As a shader holds it, so that both agree on what is a ghost.
    look.opacity = Math.fround(Math.max(0, Math.min(1, opacity)))
  }
  return {
    of: targetOf('of', of, ['selection', 'hover', 'all']),
    except: targetOf('except', except ?? [], ['selection']),
    look,
  }
}

const sameTarget = (a: Rule['of'], b: Rule['of']): boolean =>
  typeof a === 'string' || typeof b === 'string' ? a === b : sameSelection(a, b)

export function sameRule(a: Rule, b: Rule): boolean {
  const { hidden, opacity, color, pickThrough } = a.look
  const { look } = b
  return (
    sameTarget(a.of, b.of) &&
    sameTarget(a.except, b.except) &&
    hidden === look.hidden &&
    opacity === look.opacity &&
    pickThrough === look.pickThrough &&
    (color && look.color ? color.equals(look.color) : color === look.color)
  )
}

import type { ColorRepresentation } from 'three'
import type { PickableRecord, Registry } from '../store/registry.ts'
import type { PickSelection } from '../store/selection.ts'
import type { Hovered } from '../store/store.ts'

export interface OutlineOptions {
  /** What to outline. `'hover'` is what a click would select. @default 'selection' */
  of?: 'selection' | 'hover' | PickSelection
  /** The colour of the line. Tone mapping does not change it. @default 'orange' */
  color?: ColorRepresentation
  /** The colour of the line round the Pickable or item that was selected last. @default color */
  activeColor?: ColorRepresentation
  /** The width of the line in CSS pixels, from 0 to 32. It is drawn outside the silhouette. @default 2 */
  width?: number
  /** The opacity of the line, from 0 to 1. @default 1 */
  opacity?: number
  /** The opacity of a tint over the inside, from 0 to 1. @default 0 */
  fill?: number
  /** How to outline parts that are behind other objects: faintly, in full, or not at all. @default 'dim' */
  hidden?: 'dim' | 'show' | 'hide'
  /**
   * `false` leaves out the Pickables nested in a selected one, so that one link of a robot is outlined alone.
   * @default true
   */
  nested?: boolean
}

export type OutlineStyle = Required<OutlineOptions>

export const MAX_OUTLINE_WIDTH: number = 32
export const HIDDEN_OPACITY = { dim: 0.35, show: 1, hide: 0 } as const

function within(name: string, value: number, most: number): number {
  if (typeof value !== 'number' || Number.isNaN(value)) {
    throw new RangeError(`An outline's ${name} is a number from 0 to ${most}, not ${String(value)}.`)
  }
  return Math.max(0, Math.min(most, value))
}

export function styleOf(options: OutlineOptions): OutlineStyle {
  const {
    of = 'selection',
    color = 'orange',
    width = 2,
    opacity = 1,
    fill = 0,
    hidden = 'dim',
    nested = true,
  } = options
  if (!Object.hasOwn(HIDDEN_OPACITY, hidden)) {
    throw new RangeError(`An outline's hidden is "dim", "show" or "hide", not "${hidden}".`)
  }
  return {
    of,
    color,
    activeColor: options.activeColor ?? color,
    width: within('width', width, MAX_OUTLINE_WIDTH),
    opacity: within('opacity', opacity, 1),
    fill: within('fill', fill, 1),
    hidden,
    nested,
  }
}

export function hoverSelection(registry: Registry, hovered: Hovered | null): PickSelection {
  const record: PickableRecord | undefined = hovered ? registry.get(hovered.id) : undefined
  const target =
    record && (record.options.selectable === false ? registry.selectableIn(registry.pathOf(record)) : record)
  if (!hovered || !target) return []
  const indices = hovered.index === undefined ? hovered.indices : [hovered.index]
  return [indices && target.options.indexed ? { id: target.id, indices } : { id: target.id }]
}

/** One colour from each sixth of the hue circle, in order. Light, shade and a faint tint keep a colour in its sixth. */
export const HUES = {
  red: '#f04a4a',
  yellow: '#f0dc3c',
  green: '#40c850',
  cyan: '#30d0dc',
  blue: '#4450d8',
  magenta: '#dc50dc',
} as const

export type Hue = keyof typeof HUES

export interface Target {
  id: string
  index?: number
}

/** What a pick must name where each hue shows. `null` is something that only hides. Greys are nothing. */
export type Legend = Partial<Record<Hue, Target | null>>

export const HUE_NAMES = Object.keys(HUES) as Hue[]

const LEAST_CHROMA = 24

/** `null` for a grey. Channels are from 0 to 255. */
export function hueOf(red: number, green: number, blue: number): Hue | null {
  const most = Math.max(red, green, blue)
  const chroma = most - Math.min(red, green, blue)
  if (chroma < LEAST_CHROMA) return null
  const [start, lean] = most === red ? [6, green - blue] : most === green ? [2, blue - red] : [4, red - green]
  return HUE_NAMES[Math.round(start + lean / chroma) % 6]!
}

/** A target or a hit as text, by which they are compared. */
export function nameOf(target: Target | null | undefined): string {
  if (!target) return 'nothing'
  return target.index === undefined ? target.id : `${target.id}[${target.index}]`
}

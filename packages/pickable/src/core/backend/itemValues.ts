import { Color } from 'three'
import { idOfItem } from '../pickIds.ts'

/** A colour or an opacity for each of some items, as pairs of an ascending index and a packed value. */
export type ItemValues = Uint32Array

const STEPS = 1023
const MOST_EXPONENT = 3

/**
 * Ten bits for the square root of each channel, which is finer than a screen. The top two bits scale all three, for
 * colours that are up to 64 times as bright as white.
 */
export function packColor(red: number, green: number, blue: number): number {
  const brightest = Math.max(red, green, blue)
  const exponent = brightest <= 1 ? 0 : Math.min(MOST_EXPONENT, Math.ceil(Math.log2(brightest) / 2))
  const scale = STEPS / (1 << exponent)
  return (stepOf(red, scale) | (stepOf(green, scale) << 10) | (stepOf(blue, scale) << 20) | (exponent << 30)) >>> 0
}

function stepOf(channel: number, scale: number): number {
  return channel > 0 ? Math.min(STEPS, Math.sqrt(channel) * scale + 0.5) | 0 : 0
}

export function colorAt(colors: ItemValues, index: number): Color {
  const packed = idOfItem(colors, index)
  const channel = (shift: number): number => ((((packed >>> shift) & STEPS) << (packed >>> 30)) / STEPS) ** 2
  return new Color(channel(0), channel(10), channel(20))
}

/** An opacity is packed as the bits of a float. */
export function opacityAt(opacities: ItemValues, index: number): number {
  return new Float32Array(Uint32Array.of(idOfItem(opacities, index)).buffer)[0]!
}

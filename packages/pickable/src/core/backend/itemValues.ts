import { Color, MathUtils } from 'three'
import { idOfItem } from '../pickIds.ts'

/** A colour or an opacity for each of some items, as pairs of an ascending index and a packed value. */
export type ItemValues = Uint32Array

const STEPS = 1023
const MOST_EXPONENT = 3

/**
 * Ten bits for the square root of each channel, which is finer than a screen. The top two bits scale all three, for
 * colours that are up to 64 times as bright as white.
 */
export function packColor({ r, g, b }: Color): number {
  // Short enough to be inlined in a loop over millions.
  if (!(r >= 0 && r <= 1 && g >= 0 && g <= 1 && b >= 0 && b <= 1)) return packBright(r, g, b)
  return (Math.sqrt(r) * STEPS + 0.5) | ((Math.sqrt(g) * STEPS + 0.5) << 10) | ((Math.sqrt(b) * STEPS + 0.5) << 20)
}

function packBright(...channels: number[]): number {
  const exponent = MathUtils.clamp(Math.ceil(Math.log2(Math.max(1, ...channels)) / 2), 0, MOST_EXPONENT)
  const [r, g, b] = channels.map((channel) => MathUtils.clamp(channel / 4 ** exponent, 0, 1) || 0)
  return packColor(new Color(r!, g!, b!)) | (exponent << 30)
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

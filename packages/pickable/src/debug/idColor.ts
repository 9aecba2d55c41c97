export type Rgba = readonly [r: number, g: number, b: number, a: number]

/** One count for all four channels, or one for each, as `[5, 6, 5, 0]`. */
export type ChannelBits = number | Rgba

function levelsOf(bits: ChannelBits): number[] {
  const each = typeof bits === 'number' ? [bits, bits, bits, bits] : bits
  if (each.length !== 4 || !each.every((count) => Number.isInteger(count) && count >= 0 && count <= 32)) {
    throw new RangeError(`Each of the four channels has a whole number of bits from 0 to 32, not ${String(bits)}.`)
  }
  return each.map((count) => 2 ** count)
}

/** Spreads an id over the channels, lowest bits in red. Each channel is a whole number below 2^bits. */
export function idToRgba(id: number, bits: ChannelBits = 8): Rgba {
  if (!Number.isSafeInteger(id) || id < 0) throw new RangeError(`An id is a whole number from 0, not ${id}.`)
  let rest = id
  const channels = levelsOf(bits).map((levels) => {
    const channel = rest % levels
    rest = (rest - channel) / levels
    return channel
  })
  if (rest > 0) throw new RangeError(`The id ${id} does not fit in channels of ${String(bits)} bits.`)
  return channels as unknown as Rgba
}

/** The inverse of `idToRgba`. It takes any four numbers, such as a pixel that was read back. */
export function rgbaToId(rgba: ArrayLike<number>, bits: ChannelBits = 8): number {
  const id = levelsOf(bits).reduceRight((higher, levels, at) => {
    const channel = rgba[at]!
    if (!Number.isInteger(channel) || channel < 0 || channel >= levels) {
      throw new RangeError(`Channel ${'rgba'[at]} must be a whole number below ${levels}, not ${channel}.`)
    }
    return higher * levels + channel
  }, 0)
  if (!Number.isSafeInteger(id)) throw new RangeError('This colour stands for an id above 2^53.')
  return id
}

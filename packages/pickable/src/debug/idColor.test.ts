import fc from 'fast-check'
import { idToRgba, rgbaToId } from 'react-three-pickable/core'
import { expect, it } from 'vitest'

const channelBits = fc.tuple(...Array.from({ length: 4 }, () => fc.nat(32)))

it('agrees with BigInt shifts and comes back, for any bits per channel', () => {
  const property = fc.property(channelBits, fc.bigInt(0n, 2n ** 53n - 1n), (bits, any) => {
    const id = BigInt.asUintN(bits[0] + bits[1] + bits[2] + bits[3], any)
    const expected = bits.map((count, at) => {
      const below = bits.slice(0, at).reduce((sum, lower) => sum + lower, 0)
      return Number(BigInt.asUintN(count, id >> BigInt(below)))
    })
    expect(idToRgba(Number(id), bits)).toEqual(expected)
    expect(rgbaToId(expected, bits)).toBe(Number(id))
  })
  fc.assert(property, { seed: 3, numRuns: 2000 })
})

it('carries at the byte boundaries', () => {
  expect([255, 256, 65_535, 65_536, 2 ** 32 - 1].map((id) => idToRgba(id).join())).toEqual([
    '255,0,0,0',
    '0,1,0,0',
    '255,255,0,0',
    '0,0,1,0',
    '255,255,255,255',
  ])
  expect(rgbaToId(new Uint8Array([0, 0, 0, 128]))).toBe(2 ** 31)
})

it('refuses what does not fit', () => {
  expect(() => idToRgba(65_536, [5, 6, 5, 0])).toThrow(/65536 does not fit/)
  expect(() => idToRgba(-1)).toThrow(/whole number from 0/)
  expect(() => idToRgba(1, 33)).toThrow(/0 to 32/)
  expect(() => rgbaToId([0, 16, 0, 0], 4)).toThrow(/Channel g must be a whole number below 16/)
  expect(() => rgbaToId([0, 0, 0, 1], 32)).toThrow(/above 2\^53/)
})

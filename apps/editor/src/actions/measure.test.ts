import { expect, test } from 'vitest'
import { formatLength } from './measure.ts'

test.each([
  [0, '0'],
  [Math.fround(0.0002), '0.0002'],
  [1.23456e-7, '0.0000001235'],
  [Math.fround(0.3), '0.3'],
  [Math.sqrt(3), '1.732'],
  [123.4567, '123.457'],
  [12_345, '12,345'],
  [Math.fround(54_321.7), '54,321.7'],
  [123_456_789.4, '123,456,789'],
  [Number.NaN, 'NaN'],
])('%d reads %s', (length, text) => {
  expect(formatLength(length)).toBe(text)
})

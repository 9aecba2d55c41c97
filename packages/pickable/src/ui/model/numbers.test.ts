import { expect, it } from 'vitest'
import { parseDecimal } from './parseDecimal.ts'
import { displayRangeOf } from './displayRange.ts'

it.each([
  ['1,5', 1.5],
  [' −,5 ° ', -0.5],
  ['+2.', 2],
  ['1,5e-3', 0.0015],
  ['１２．５', 12.5],
  ['٣٫٥', 3.5],
  ['', null],
  ['-', null],
  ['1,234.5', null],
  ['1 2', null],
  ['0x10', null],
  ['1e999', null],
])('reads "%s" as %s', (text, value) => {
  expect(parseDecimal(text)).toBe(value)
})

it.each([
  ['rotation', -1, 1, 0, { from: -58, to: 58, step: 1 }],
  ['rotation', -Math.PI, Math.PI, 0, { from: -180, to: 180, step: 1 }],
  ['rotation', 0, 0.1, 0, { from: 0, to: 5.8, step: 0.1 }],
  ['rotation', -Infinity, Infinity, 4, { from: -360, to: 360, step: 1 }],
  ['translation', 0, 0.04, 0, { from: 0, to: 0.04, step: 0.0001, digits: 5 }],
  ['translation', 3, Infinity, 3, { from: 3, to: 8, step: 0.1 }],
  ['translation', 2, 2, 2, { from: 2, to: 3 }],
  ['translation', -Number.MAX_VALUE, Number.MAX_VALUE, 0, { from: -1, to: 1, step: 0.01 }],
  ['rotation', -1e16, 1e16, 0, { from: -180, to: 180, step: 1 }],
])('gives a %s from %d to %d, at %d, round steps', (kind, min, max, value, range) => {
  expect(displayRangeOf({ kind, min, max }, value)).toMatchObject(range)
})

import { expect, it } from 'vitest'
import { decimalMarkOf, numberFormatter } from './formatNumber.ts'
import { counted } from './labels.ts'
import { parseDecimal } from './parseDecimal.ts'
import { displayRangeOf } from './displayRange.ts'

it.each([
  ['1,5', 1.5],
  [' −,5 ° ', -0.5],
  ['+2.', 2],
  ['1,5e-3', 0.0015],
  ['１２．５', 12.5],
  ['٣٫٥', 3.5],
  ['12.345', 12.345],
  ['0,345', 0.345],
  ['1234,567', 1234.567],
  ['12,345', null],
  ['', null],
  ['-', null],
  ['1,234.5', null],
  ['1 2', null],
  ['0x10', null],
  ['1e999', null],
])('reads "%s" as %s', (text, value) => {
  expect(parseDecimal(text, '.').value ?? null).toBe(value)
})

it.each([
  ['12,345', '.', '12,345 is ambiguous. Type 12345 or 12.345'],
  ['-1.200°', ',', '-1.200 is ambiguous. Type -1200 or -1,200'],
  ['1,234.5', '.', 'Type it with no thousands marks, as in 1234.5'],
  ['1\u202f234,5', ',', 'Type it with no thousands marks, as in 1234,5'],
  ['1,23,456', '.', 'Type it with no thousands marks, as in 1234.5'],
  ['ten', '.', 'Type a number'],
])('says what to type for "%s" where the mark is "%s"', (text, mark, fault) => {
  expect(parseDecimal(text, mark)).toEqual({ fault })
})

it.each('en-US en-IN de-DE de-CH fr-FR es-ES pt-BR sv-SE ru-RU ar-EG ar-MA fa-IR he-IL bn-BD ja-JP'.split(' '))(
  'reads back what it prints in %s',
  (locale) => {
    const values = [0, 12_345, 12.345, -1.732, 999.999, -1_234_567.125, 0.0125, -2.5e-7, 1e21]
    const read = (text) => parseDecimal(text, decimalMarkOf(locale)).value
    expect(values.map(numberFormatter(locale, 3)).map(read)).toEqual(values)
    expect(read(counted(12_345, 'item').split(' ')[0])).toBe(12_345)
  },
)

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

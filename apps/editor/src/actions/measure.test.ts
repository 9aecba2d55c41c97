import { expect, onTestFinished, test, vi } from 'vitest'
import { formatLength } from './measure.ts'

test.each([
  [0, '0'],
  [Math.fround(0.0002), '0.0002'],
  [1.23456e-7, '0.0000001235'],
  [Math.fround(0.3), '0.3'],
  [Math.sqrt(3), '1.732'],
  [123.4567, '123.457'],
  [12_345, '12345'],
  [Math.fround(54_321.7), '54321.7'],
  [123_456_789.4, '123456789'],
  [Number.NaN, 'NaN'],
])('%d reads %s', (length, text) => {
  expect(formatLength(length)).toBe(text)
})

test.each([
  ['de-DE', '1234,57 1,732'],
  ['ar-EG', '1234.57 1.732'],
  ['en-US@posix', '1234.57 1.732'],
])('in %s, lengths have the decimal mark of the number fields', (language, text) => {
  vi.stubGlobal('navigator', { language })
  onTestFinished(() => vi.unstubAllGlobals())
  expect([1234.567, Math.sqrt(3)].map(formatLength).join(' ')).toBe(text)
})

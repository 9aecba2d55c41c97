/** However small a number is, this many of its digits show. */
const SIGNIFICANT = 3
/** Below this, the zeros would not fit in a field. */
const LEAST_PLAIN = 1e-4

export type FormatNumber = (value: number) => string

/** The user's decimal mark, with no thousands mark and no negative zero, so that what is shown can be typed back. */
export const TYPABLE: Intl.NumberFormatOptions = {
  useGrouping: false,
  signDisplay: 'negative',
  numberingSystem: 'latn',
}

/** A point or a comma. */
export function decimalMarkOf(locale: string): string {
  return new Intl.NumberFormat(locale, TYPABLE).format(0.5).includes(',') ? ',' : '.'
}

/** Rounds to `digits` decimal places, but never to 0. */
export function numberFormatter(locale: string, digits: number): FormatNumber {
  const usual = new Intl.NumberFormat(locale, { ...TYPABLE, maximumFractionDigits: digits })
  const small = new Intl.NumberFormat(locale, { ...TYPABLE, maximumSignificantDigits: SIGNIFICANT })
  return (value) => {
    const size = Math.abs(value)
    if (size === 0 || !(size < 0.1)) return usual.format(value)
    if (size >= LEAST_PLAIN) return small.format(value)
    // Not Intl's notation, which some locales write as ×10^.
    const [mantissa, exponent] = value.toExponential(SIGNIFICANT - 1).split('e')
    return `${small.format(Number(mantissa))}e${exponent}`
  }
}

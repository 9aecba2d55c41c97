import { useMemo } from 'react'
import { useLocale } from 'react-aria/I18nProvider'
import { decimalMarkOf, numberFormatter, TYPABLE } from './model/formatNumber.ts'
import type { FormatNumber } from './model/formatNumber.ts'

export function useDecimalMark(): string {
  const { locale } = useLocale()
  return useMemo(() => decimalMarkOf(locale), [locale])
}

/** Rounds to this many decimal places, in the user's locale. */
export function useDecimals(digits: number): Intl.NumberFormat {
  const { locale } = useLocale()
  return useMemo(() => new Intl.NumberFormat(locale, { ...TYPABLE, maximumFractionDigits: digits }), [locale, digits])
}

/** The same, with more places for a small number. */
export function useNumberFormatter(digits: number): FormatNumber {
  const { locale } = useLocale()
  return useMemo(() => numberFormatter(locale, digits), [locale, digits])
}

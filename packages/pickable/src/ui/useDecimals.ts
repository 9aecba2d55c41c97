import { useMemo } from 'react'
import { useLocale } from 'react-aria/I18nProvider'

/** The user's decimal mark, with no thousands mark and no negative zero, so that what is shown can be typed back. */
export function useDecimals(digits: number): Intl.NumberFormat {
  const { locale } = useLocale()
  return useMemo(
    () =>
      new Intl.NumberFormat(locale, {
        maximumFractionDigits: digits,
        useGrouping: false,
        signDisplay: 'negative',
        numberingSystem: 'latn',
      }),
    [locale, digits],
  )
}

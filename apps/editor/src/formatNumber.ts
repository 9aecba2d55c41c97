/**
 * As the library's number fields print a number, so that it can be typed into one: with the browser's decimal mark, and
 * no thousands mark.
 */
export function formatNumber(value: number, digits: Intl.NumberFormatOptions): string {
  const typable: Intl.NumberFormatOptions = { useGrouping: false, signDisplay: 'negative', numberingSystem: 'latn' }
  return value.toLocaleString(browserLocale(), { ...typable, ...digits })
}

export function formatFixed(value: number, decimals: number): string {
  return formatNumber(value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
}

/** As React Aria finds it for the panels. Some systems name one that `Intl` refuses, such as `en-US@posix`. */
function browserLocale(): string {
  try {
    return Intl.getCanonicalLocales(navigator.language)[0] ?? 'en-US'
  } catch {
    return 'en-US'
  }
}

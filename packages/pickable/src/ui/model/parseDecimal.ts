const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

/**
 * Reads a typed number, or gives `null`. A comma and a point both mean the decimal mark in every locale, so there is no
 * thousands mark: `1,234.5` is refused instead of guessed at.
 */
export function parseDecimal(text: string): number | null {
  const plain = text
    .normalize('NFKC')
    .replace(/[\u200e\u200f\u061c]/g, '')
    // Both sets of Arabic digits start at a multiple of 16.
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[,٫]/g, '.')
    .replace(/[−–]/g, '-')
    .trim()
    .replace(/°$/, '')
    .trimEnd()
  return DECIMAL.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : null
}

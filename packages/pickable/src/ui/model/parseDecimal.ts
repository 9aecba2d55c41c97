const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i
/** One mark with three digits after it, which is how a thousands mark looks too. */
const AMBIGUOUS = /^([+-]?[1-9]\d{0,2})([.,])(\d{3})$/
const GROUPED = /^[+-]?\d+([.,\s'’٬]\d{2,3})+([.,]\d*)?$/

/** A number, or else what to type instead. */
export type ParsedDecimal = { value: number; fault?: undefined } | { value?: undefined; fault: string }

/**
 * Reads a typed number. A comma and a point both mean the decimal mark, and there is no thousands mark. Where one could
 * be either, as in `12,345`, only the locale's own `decimalMark` is taken, since that is how the panels print it.
 */
export function parseDecimal(text: string, decimalMark: string): ParsedDecimal {
  const typed = text
    .normalize('NFKC')
    .replace(/[\u200e\u200f\u061c]/g, '')
    // Both sets of Arabic digits start at a multiple of 16.
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[−–]/g, '-')
    .trim()
    .replace(/°$/, '')
    .trimEnd()
  const [, whole, mark, rest] = AMBIGUOUS.exec(typed) ?? []
  if (mark && mark !== decimalMark)
    return { fault: `${typed} is ambiguous. Type ${whole}${rest} or ${whole}${decimalMark}${rest}` }
  const plain = typed.replace(/[,٫]/g, '.')
  if (DECIMAL.test(plain) && Number.isFinite(Number(plain))) return { value: Number(plain) }
  return { fault: GROUPED.test(typed) ? `Type it with no thousands marks, as in 1234${decimalMark}5` : 'Type a number' }
}

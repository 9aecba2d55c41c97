/** After this long without a letter, the next one begins another name. */
const PAUSE_MS = 1000

/** Without case and accents. */
const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** The letters that have been typed with no pause. Meanwhile the element has `data-typing`, for an app's shortcuts. */
export class TypedName {
  private readonly element: HTMLElement
  private text: string | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(element: HTMLElement) {
    this.element = element
  }

  /** The name so far, or `undefined` if this key is no part of one. A slash begins one, and a space does not. */
  type({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
    // AltGr is Ctrl with Alt.
    const isLetter = [...key].length === 1 && !metaKey && ctrlKey === altKey
    if (!isLetter || (key === ' ' && !this.text)) return undefined
    this.text = this.text === undefined && key === '/' ? '' : (this.text ?? '') + key
    this.element.toggleAttribute('data-typing', true)
    clearTimeout(this.timer)
    if (this.text) this.timer = setTimeout(() => this.end(), PAUSE_MS)
    return this.text
  }

  /** True if a name was being typed. */
  end(): boolean {
    const wasTyping = this.text !== undefined
    clearTimeout(this.timer)
    this.text = undefined
    this.element.removeAttribute('data-typing')
    return wasTyping
  }
}

/**
 * The first whose label starts with the text, going round from the one at `current`. One letter, or the same again and
 * again, goes on to the next that starts with it.
 */
export function findByName<One>(
  all: readonly One[],
  current: number,
  typed: string,
  labelOf: (one: One) => string,
): One | undefined {
  const from = (start: number, text: string): One | undefined =>
    [...all.slice(start), ...all.slice(0, start)].find((one) => plain(labelOf(one)).trimStart().startsWith(text))
  const text = plain(typed)
  const letters = [...text]
  const whole = letters.length > 1 ? from(Math.max(current, 0), text) : undefined
  return whole ?? (new Set(letters).size === 1 ? from(current + 1, letters[0]!) : undefined)
}

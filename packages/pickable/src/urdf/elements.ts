import { XACRO_ADVICE } from './document.ts'
import type { UrdfTriple, UrdfWarning } from './robot.ts'
import { UrdfError } from './UrdfError.ts'

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i

/** Names an element for an error message, as `<joint name="elbow"> <origin>`. */
function placeOf(element: Element): string {
  const name = element.getAttribute('name')
  const tag = name ? `<${element.tagName} name="${name}">` : `<${element.tagName}>`
  const parent = element.parentElement
  return parent?.parentElement ? `${placeOf(parent)} ${tag}` : tag
}

export function errorAt(element: Element, cause: string): UrdfError {
  return new UrdfError(`${placeOf(element)}: ${cause}`)
}

export function warningAt(element: Element, code: UrdfWarning['code'], cause: string): UrdfWarning {
  const joint = element.closest('joint')?.getAttribute('name')?.trim()
  return { code, message: `${placeOf(element)}: ${cause}`, ...(joint && { joint }) }
}

/** For a piece that the robot can be shown and posed without. As in urdfdom, a fault in it does not refuse the file. */
export function orLeftOut<Piece>(
  code: UrdfWarning['code'],
  what: string,
  warnings: UrdfWarning[],
  read: () => Piece,
): Piece | undefined {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof UrdfError)) throw error
    // The advice on xacro ends in a command, not in a full stop.
    warnings.push({ code, message: `${error.message.replace(/\.$/, '')}. This ${what} is left out.` })
    return undefined
  }
}

/** Direct children only: `<transmission>` and `<gazebo>` have `<joint>` tags of their own. */
export function childrenOf(element: Element, tag: string): Element[] {
  return Array.from(element.children).filter(({ tagName }) => tagName === tag)
}

export function childOf(element: Element, tag: string): Element | undefined {
  return childrenOf(element, tag)[0]
}

export function requiredChildOf(element: Element, tag: string): Element {
  const child = childOf(element, tag)
  if (!child) throw errorAt(element, `it has no <${tag}>.`)
  return child
}

/** A blank attribute counts as left out. */
export function textOf(element: Element | undefined, attribute: string): string | undefined {
  const text = element?.getAttribute(attribute)?.trim()
  if (text && /\$[{(]/.test(text)) {
    throw errorAt(element!, `${attribute}="${text}" is unexpanded xacro. ${XACRO_ADVICE}`)
  }
  return text || undefined
}

export function requiredTextOf(element: Element, attribute: string): string {
  const text = textOf(element, attribute)
  if (text === undefined) throw errorAt(element, `it has no ${attribute} attribute.`)
  return text
}

export function numbersOf(element: Element, attribute: string, count: number): number[] {
  const text = requiredTextOf(element, attribute)
  const words = text.split(/\s+/)
  const bad = words.find((word) => !DECIMAL.test(word) || !Number.isFinite(Number(word)))
  if (bad !== undefined) {
    const advice = bad.includes(',') ? ' Use a point for decimals, and spaces between numbers.' : ''
    throw errorAt(element, `in ${attribute}="${text}", "${bad}" is not a finite number.${advice}`)
  }
  if (words.length !== count) {
    const wanted = count === 1 ? 'one number' : `${count} numbers`
    throw errorAt(element, `${attribute}="${text}" must be ${wanted}, not ${words.length}.`)
  }
  return words.map(Number)
}

export function numberOf(element: Element, attribute: string, fallback: number): number {
  return textOf(element, attribute) === undefined ? fallback : numbersOf(element, attribute, 1)[0]!
}

export function tripleOf(element: Element | undefined, attribute: string, fallback: UrdfTriple): UrdfTriple {
  if (textOf(element, attribute) === undefined) return fallback
  return numbersOf(element!, attribute, 3) as [number, number, number]
}

export interface Rect {
  x: number
  y: number
  width: number
  height: number
}

export function rectBetween(left: number, bottom: number, right: number, top: number): Rect {
  return { x: left, y: bottom, width: Math.max(0, right - left), height: Math.max(0, top - bottom) }
}

export function intersectRects(a: Rect, b: Rect): Rect {
  return rectBetween(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  )
}

export function growRect({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
}

export function isEmptyRect(rect: Rect): boolean {
  return !(rect.width > 0 && rect.height > 0)
}

export function areaOf({ width, height }: Rect): number {
  return width * height
}

/** The least rectangle round both. */
export function uniteRects(a: Rect, b: Rect): Rect {
  return rectBetween(
    Math.min(a.x, b.x),
    Math.min(a.y, b.y),
    Math.max(a.x + a.width, b.x + b.width),
    Math.max(a.y + a.height, b.y + b.height),
  )
}

/** What is left of `rect` outside all the holes, as rectangles that do not overlap. */
export function subtractRects(rect: Rect, [first, ...rest]: readonly Rect[]): Rect[] {
  if (isEmptyRect(rect)) return []
  if (!first) return [rect]
  const hole = intersectRects(rect, first)
  if (isEmptyRect(hole)) return subtractRects(rect, rest)
  const [right, top] = [rect.x + rect.width, rect.y + rect.height]
  return [
    rectBetween(rect.x, rect.y, right, hole.y),
    rectBetween(rect.x, hole.y + hole.height, right, top),
    rectBetween(rect.x, hole.y, hole.x, hole.y + hole.height),
    rectBetween(hole.x + hole.width, hole.y, right, hole.y + hole.height),
  ].flatMap((part) => subtractRects(part, rest))
}

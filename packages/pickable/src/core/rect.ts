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

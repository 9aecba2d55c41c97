/** In pixels, with `y` downwards. */
export interface LabelBox {
  x: number
  y: number
  width: number
  height: number
}

const GAP = 2

/**
 * How far to move each label down, or up, so that it covers none before it. `x` and `y` are its centre. It takes the
 * nearest free place, within the view's height if there is one.
 */
export function spreadLabels(labels: readonly LabelBox[], viewHeight: number): number[] {
  const placed: LabelBox[] = []
  return labels.map((label) => {
    const taken = placed
      .filter(({ x, width }) => Math.abs(x - label.x) < (width + label.width) / 2 + GAP)
      .map(({ y, height }) => [-1, 1].map((side) => y + side * ((height + label.height) / 2 + GAP)) as [number, number])
    const free = [label.y, ...taken.flat()]
      .filter((y) => taken.every(([top, bottom]) => y <= top || y >= bottom))
      .toSorted((a, b) => Math.abs(a - label.y) - Math.abs(b - label.y))
    const isInView = (y: number): boolean => y >= label.height / 2 && y <= viewHeight - label.height / 2
    const y = (isInView(label.y) ? free.find(isInView) : undefined) ?? free[0] ?? label.y
    placed.push({ ...label, y })
    return y - label.y
  })
}

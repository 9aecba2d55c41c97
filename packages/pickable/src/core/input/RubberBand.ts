import type { ClientPoint } from './HitSource.ts'

const SVG = 'http://www.w3.org/2000/svg'

/** Only what is inside a dialog, a popover or a full-screen element shows over it. */
function topmostAround(element: Element): Element {
  const page: Document & { webkitFullscreenElement?: Element } = element.ownerDocument
  // Not `:modal` or `:fullscreen`: a browser throws on a selector that it does not know.
  const fullscreen = page.fullscreenElement ?? page.webkitFullscreenElement
  const dialog = element.closest('dialog, [popover]')
  if (fullscreen?.contains(element) && !fullscreen.contains(dialog)) return fullscreen
  return dialog ?? page.body
}

/** The line that follows a marquee or a lasso. Restyle it through `--pickable-band` or its class. */
export class RubberBand {
  private readonly svg: SVGSVGElement
  private readonly shape: SVGPolygonElement

  constructor(over: HTMLElement) {
    const page = over.ownerDocument
    this.svg = page.createElementNS(SVG, 'svg')
    this.shape = page.createElementNS(SVG, 'polygon')
    const color = getComputedStyle(over).getPropertyValue('--pickable-band') || '#3b82f6'
    const attributes = {
      fill: color,
      'fill-opacity': '0.14',
      'fill-rule': 'evenodd',
      stroke: color,
      'stroke-width': '1.5',
    }
    for (const [name, value] of Object.entries(attributes)) this.shape.setAttribute(name, value)
    this.svg.setAttribute('class', 'pickable-band')
    this.svg.setAttribute('aria-hidden', 'true')
    this.svg.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;pointer-events:none;z-index:2147483647'
    this.svg.append(this.shape)
    topmostAround(over).append(this.svg)
  }

  show(points: readonly ClientPoint[]): void {
    const { left, top } = this.svg.getBoundingClientRect()
    this.shape.setAttribute(
      'points',
      points.map(({ clientX, clientY }) => `${clientX - left},${clientY - top}`).join(' '),
    )
  }

  remove(): void {
    this.svg.remove()
  }
}

import { Material, NormalBlending } from 'three'
import type { MeshBasicMaterial } from 'three'
import type { IdBuffer } from '../../backend/IdBuffer.ts'
import { NO_ID } from '../../pickIds.ts'
import type { Area } from './area.ts'
import type { ItemMarks } from './RegionMatches.ts'
import type { Outline } from './ScreenRegion.ts'

/** Whether the app has written some of its shaders, which may then do anything to a fragment. */
export function isCustom(material: Material): boolean {
  return (
    'isShaderMaterial' in material ||
    material.onBeforeCompile !== Material.prototype.onBeforeCompile ||
    ('isNodeMaterial' in material && Object.values(material).some((value) => value?.isNode))
  )
}

/** Whether its settings may drop fragments, so that its triangles do not tell where it shows. */
export function cutsOut(material: Material): boolean {
  const { map, alphaMap, wireframe, transparent, vertexColors } = material as MeshBasicMaterial
  return (
    material.alphaTest > 0 ||
    material.alphaHash ||
    material.alphaToCoverage ||
    material.stencilWrite ||
    wireframe ||
    material.blending !== NormalBlending ||
    (transparent && (!!(map || alphaMap || vertexColors) || isCustom(material)))
  )
}

interface Candidate {
  left: number
  bottom: number
  right: number
  top: number
  /** Twice the area of its triangles. */
  area: number
  /** One of those is large enough to have covered a pixel. */
  hasLarge: boolean
}

/** Whether it would have covered a pixel, had nothing been cut away. */
function isLarge({ left, bottom, right, top, area, hasLarge }: Candidate): boolean {
  const [width, height] = [right - left, top - bottom]
  return hasLarge || (Math.min(width, height) >= 2 && area >= 2 * (width + height))
}

/** The items whose triangles touch a region, but whose material may have cut all of that away. */
export class CutOutCandidates {
  private readonly candidates = new Map<ItemMarks, Map<number, Candidate>>()

  /** `area` is twice the outline's. */
  add(marks: ItemMarks, index: number, outline: Outline, area: number): void {
    if (!this.candidates.has(marks)) this.candidates.set(marks, new Map())
    const items = this.candidates.get(marks)!
    if (!items.has(index))
      items.set(index, { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity, area: 0, hasLarge: false })
    const candidate = items.get(index)!
    let round = 0
    for (let at = 0; at < outline.length; at += 2) {
      const [x, y] = [outline[at]!, outline[at + 1]!]
      candidate.left = Math.min(candidate.left, x)
      candidate.bottom = Math.min(candidate.bottom, y)
      candidate.right = Math.max(candidate.right, x)
      candidate.top = Math.max(candidate.top, y)
      if (!candidate.hasLarge) round += Math.hypot(outline.at(at - 2)! - x, outline.at(at - 1)! - y)
    }
    candidate.area += Math.abs(area)
    // Then a circle two pixels wide fits inside it.
    candidate.hasLarge ||= Math.abs(area) >= round
  }

  /**
   * Takes a pass of such things alone, whose pixels have been marked. A candidate that it did not show is kept for
   * another pass only if something is drawn where it is, and so may have hidden it.
   */
  settle(buffer: IdBuffer, { window, runs }: Area): void {
    const { width, height } = window
    // How many drawn pixels of the region are below and to the left of each corner.
    const sums = new Uint32Array((width + 1) * (height + 1))
    const sumAt = (column: number, row: number): number => sums[row * (width + 1) + column]!
    for (const [start, end] of this.candidates.size > 0 ? runs : []) {
      for (let pixel = start; pixel < end; pixel++)
        if (buffer.idAt(pixel) !== NO_ID) sums[pixel + Math.floor(pixel / width) + width + 2] = 1
    }
    for (let row = 1; row <= height; row++) {
      for (let column = 1; column <= width; column++)
        sums[row * (width + 1) + column]! +=
          sumAt(column - 1, row) + sumAt(column, row - 1) - sumAt(column - 1, row - 1)
    }
    const within = (value: number, most: number): number => Math.max(0, Math.min(most, value))
    for (const [marks, items] of this.candidates) {
      for (const [index, candidate] of items) {
        const { left, bottom, right, top } = candidate
        const [x0, x1] = [within(Math.floor(left) - window.x, width), within(Math.ceil(right) - window.x, width)]
        const [y0, y1] = [within(Math.floor(bottom) - window.y, height), within(Math.ceil(top) - window.y, height)]
        if (!isLarge(candidate)) marks.mark(index, true)
        const isCovered = sumAt(x1, y1) + sumAt(x0, y0) > sumAt(x0, y1) + sumAt(x1, y0)
        if (marks.isInside(index) || !isCovered) items.delete(index)
      }
      if (items.size === 0) this.candidates.delete(marks)
    }
  }

  /** Marks all that are left as inside. */
  accept(): void {
    for (const [marks, items] of this.candidates) for (const index of items.keys()) marks.mark(index, true)
    this.candidates.clear()
  }

  has(marks: ItemMarks): boolean {
    return this.candidates.has(marks)
  }
}

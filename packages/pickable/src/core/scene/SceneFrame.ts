import type { Camera } from 'three'
import { areaOf, intersectRects } from '../rect.ts'
import type { Rect } from '../rect.ts'
import type { DrawingBuffer, ViewFrame } from '../ViewFrame.ts'
import type { DrawRecord } from './shown/DrawRecord.ts'

/** An image that takes more renders than this, as supersampling does, is not worth the memory of their records. */
const MOST_RENDERS = 6

/** The records of the renders that made one image. `null` when any of them has none. */
export type ImageRecords = readonly DrawRecord[] | null

export function joinRecords(first: ImageRecords, second: ImageRecords): ImageRecords {
  return first && second && first.length + second.length <= MOST_RENDERS ? [...first, ...second] : null
}

/** One render of a scene to the canvas. What it shares with its view is left out, so that it follows the view. */
export interface ScreenRender {
  /** Missing for the view's own camera. */
  camera?: Camera
  /** Missing when it filled the view. */
  inset?: { viewport: Rect; scissor: Rect }
  /** It hid whatever was there. */
  opaque: boolean
  stencil: boolean
  drawn: ImageRecords
}

/** What happened to one scene in one frame. */
export class SceneFrame {
  readonly number: number
  /** The canvas's pixels at that time. */
  readonly size: Pick<Rect, 'width' | 'height'>
  readonly isInSession: boolean
  onScreen: ScreenRender[] = []
  /** Set when it went to a render target, as it does under a composer. */
  offScreen: { stencil?: boolean; isNew: boolean; drawn: ImageRecords } | undefined

  constructor(number: number, { width, height, session }: Omit<DrawingBuffer, 'viewport'>) {
    this.number = number
    this.size = { width, height }
    this.isInSession = !!session
  }

  addOnScreen(render: ScreenRender): void {
    const { inset, opaque, camera } = render
    // What fills the view and hides it, or repeats an earlier render, takes its place.
    const replaced = this.onScreen.filter((other) => !inset && (opaque || (!other.inset && other.camera === camera)))
    const drawn = opaque ? render.drawn : replaced.reduce((all, other) => joinRecords(other.drawn, all), render.drawn)
    this.onScreen = [...this.onScreen.filter((other) => !replaced.includes(other)), { ...render, drawn }]
  }

  /** `stencil` is given only for a render by the view's own camera. */
  addOffScreen(drawn: ImageRecords, stencil: boolean | undefined): void {
    const before = this.offScreen
    this.offScreen = {
      isNew: true,
      // A composer's own passes, such as one for normals, draw the scene again into plainer targets.
      stencil: stencil === undefined ? before?.stencil : before?.stencil || stencil,
      drawn: before ? joinRecords(before.drawn, drawn) : drawn,
    }
  }

  /** The view's own camera is taken to fill it, unless the renders that were seen account for the view. */
  unseenMain({ visible }: ViewFrame, canvasStencil: () => boolean): ScreenRender[] {
    const { onScreen, offScreen } = this
    const shown = onScreen.reduce(
      (sum, { inset }) => sum + areaOf(intersectRects(inset?.scissor ?? visible, visible)),
      0,
    )
    if (onScreen.some(({ camera }) => !camera) || shown > areaOf(visible) * (offScreen ? 0.9 : 0.45)) return []
    return [{ opaque: false, stencil: offScreen?.stencil ?? canvasStencil(), drawn: offScreen?.drawn ?? null }]
  }

  records(): DrawRecord[] {
    return [...this.onScreen, this.offScreen].flatMap((image) => image?.drawn ?? [])
  }

  /** Leaves it with none. */
  takeRecords(): DrawRecord[] {
    const records = this.records()
    for (const image of [...this.onScreen, this.offScreen]) if (image) image.drawn = null
    return records
  }
}

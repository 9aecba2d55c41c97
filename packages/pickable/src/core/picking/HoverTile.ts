import type { IdBuffer } from '../backend/IdBuffer.ts'
import type { ClientPoint, HoverSource } from '../input/HitSource.ts'
import { areaOf, growRect, intersectRects, isEmptyRect, uniteRects } from '../rect.ts'
import { sameStamp } from '../scene/culling/Memo.ts'
import { fromClient } from '../ViewFrame.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { readIds } from './drawn/readShapes.ts'
import type { PickOptions } from './Picker.ts'
import type { PickList } from './PickList.ts'
import type { ResolvedHit } from './ResolvedHit.ts'
import { hitAt, resolveHit } from './resolveHit.ts'
import { spotAt } from './spot.ts'
import type { Spot } from './spot.ts'
import type { ViewPicker } from './ViewPicker.ts'

/** How far a wide tile reaches from the pointer: in CSS pixels, and at most in device pixels. Both just fill a target. */
const REACH = 63
const DEVICE_REACH = 127

interface Tile {
  list: PickList
  /** Missing while it is being read. */
  buffer?: IdBuffer
  /** What it was read under. */
  conditions: unknown[]
  /** It is wide, and has not yet saved a read. */
  unproven: boolean
  /** They end the watch for what would make it wrong. */
  stops: (() => void)[]
}

/** The hit that a read of only the spot's window would have given. */
function hitIn(buffer: IdBuffer, list: PickList, spot: Spot): ResolvedHit | null {
  const { x, y, width, height } = spot.window
  const whole = list.window
  const first = (y - whole.y) * whole.width + x - whole.x
  const at = (pixel: number): number => first + Math.floor(pixel / width) * whole.width + (pixel % width)
  const part: IdBuffer = {
    idAt: (pixel) => buffer.idAt(at(pixel)),
    indexAt: (pixel) => buffer.indexAt(at(pixel)),
    sample: (pixel) => buffer.sample(at(pixel)),
  }
  // Nothing is nearer than the pointer's own pixel, which saves the search.
  const across = spot.column - x
  const up = spot.row - y
  const own = up * width + across
  const isOwn = across >= 0 && across < width && up >= 0 && up < height && list.targetOf(part.idAt(own))
  return isOwn ? hitAt(part, list, spot, own) : resolveHit(part, list, spot)
}

/**
 * Keeps the ids round the pointer until the view is drawn again. A tile is wide only once a frame has outlived a read,
 * so a canvas that is always drawing reads no more than the pointer's own pixels.
 */
export class HoverTile implements HoverSource {
  private readonly picker: ViewPicker
  private tile?: Tile
  private lastSpot?: Spot
  /** The reads since the view last changed. */
  private reads = 0
  /** How many of those come before a wide one: more where the last was wasted, as when each move causes a frame. */
  private patience = 1

  constructor(picker: ViewPicker) {
    this.picker = picker
  }

  peek({ clientX, clientY }: ClientPoint, radius: number): ResolvedHit | null | undefined {
    const { resources } = this.picker
    // `find` reports a bad radius, once.
    if (!this.tile?.buffer || resources.backend.isLost() || !(radius >= 0 && radius < Infinity)) return undefined
    const frame = resources.frame()
    const [x, y] = fromClient(frame, resources.view.renderer.domElement, clientX, clientY)
    return this.known(frame, spotAt(frame, x, y, radius))
  }

  async find(x: number, y: number, options: PickOptions): Promise<ResolvedHit | null> {
    const { picker, lastSpot } = this
    // A tile holds only ids.
    if (options.surface || options.snap) {
      this.forget()
      return picker.find(x, y, { ...options, asShown: true })
    }
    const frame = picker.frame()
    const spot = spotAt(frame, x, y, options.radius)
    const known = this.known(frame, spot)
    if (known !== undefined) return known
    this.lastSpot = spot
    if (isEmptyRect(spot.window)) return null
    const reach = Math.min(Math.floor(REACH * frame.scaleX), DEVICE_REACH)
    // A pointer that is sweeping across would leave a wide tile with its next move.
    const isSlow = !!lastSpot && Math.hypot(spot.x - lastSpot.x, spot.y - lastSpot.y) < reach / 2
    const isWide = this.reads++ >= this.patience && isSlow
    const wide = growRect({ x: spot.column, y: spot.row, width: 1, height: 1 }, reach)
    const window = isWide ? intersectRects(uniteRects(wide, spot.window), frame.visible) : spot.window
    const list = picker.list(frame, window, { asShown: true })
    this.release()
    if (list.table.hasPortals) return picker.find(x, y, { ...options, asShown: true })
    const reading = picker.run(readIds(list))
    const tile: Tile = { list, conditions: this.conditionsOf(frame), unproven: isWide, stops: this.watch() }
    this.tile = tile
    tile.buffer = await reading
    return hitIn(tile.buffer, list, spot)
  }

  readonly forget = (): void => {
    if (this.tile?.unproven) this.patience = 2
    this.reads = 0
    this.release()
  }

  private known(frame: ViewFrame, spot: Spot): ResolvedHit | null | undefined {
    const { tile, lastSpot } = this
    if (!tile?.buffer) return undefined
    if (!sameStamp(this.conditionsOf(frame), tile.conditions)) {
      this.forget()
      return undefined
    }
    if (areaOf(intersectRects(spot.window, tile.list.window)) < areaOf(spot.window)) return undefined
    if (tile.unproven && (spot.x !== lastSpot?.x || spot.y !== lastSpot.y)) {
      tile.unproven = false
      this.patience = 1
    }
    this.lastSpot = spot
    return hitIn(tile.buffer, tile.list, spot)
  }

  private release(): void {
    for (const stop of this.tile?.stops ?? []) stop()
    this.tile = undefined
  }

  private conditionsOf({ css, buffer, scaleX, scaleY }: ViewFrame): unknown[] {
    const { view, alphaThreshold, renders } = this.picker.resources
    const layers = view.layers()
    const { version } = this.picker.registry
    const conditions: unknown[] = [
      renders.count,
      version,
      alphaThreshold,
      css.x,
      css.y,
      css.width,
      css.height,
      buffer.width,
      buffer.height,
      scaleX,
      scaleY,
      layers.length,
    ]
    for (const { scene } of layers) conditions.push(scene)
    return conditions
  }

  private watch(): (() => void)[] {
    const { forget } = this
    const { view, backend } = this.picker.resources
    const page = view.renderer.domElement.ownerDocument
    page.addEventListener('scroll', forget, true)
    return [() => page.removeEventListener('scroll', forget, true), backend.onContextChange(forget)]
  }
}

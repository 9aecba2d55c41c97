import type { Clicks } from '../core/input/Clicks.ts'
import type { ClientPoint, HitSource } from '../core/input/HitSource.ts'
import { Hover } from '../core/input/Hover.ts'
import { LayerInput } from '../core/input/LayerInput.ts'
import type { PointerOptions } from '../core/input/options.ts'
import type { PointerContext } from '../core/input/PointerContext.ts'
import type { PointerPosition } from '../core/input/pointers.ts'
import { Presses } from '../core/input/Presses.ts'
import { screenAim } from '../core/input/screenAim.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { TestTarget } from './aim.ts'
import { AimedSource } from './AimedSource.ts'
import { assertKeys, nativeEvent } from './nativeEvent.ts'
import type { TestKeys } from './nativeEvent.ts'

/** Reads when it is told to, and never waits for a frame, which a test may not have or may have faked. */
class ScriptedHover extends Hover {
  override refresh(): void {}

  readAtOnce(pointer: PointerPosition): Promise<void> {
    this.moveTo(pointer)
    return this.read()
  }
}

/** The input rules of a picking layer, worked by calls in place of DOM events. Await `settle` after each. */
export class ScriptedMouse {
  private readonly context: PointerContext
  private readonly source: AimedSource
  private readonly clicks: Clicks
  private readonly presses: Presses
  private readonly hovering: ScriptedHover
  /** The state of the last event. */
  private last: TestKeys & ClientPoint & { button: number } = { clientX: 0, clientY: 0, button: 0 }

  constructor(store: PickingStore) {
    this.source = new AimedSource(internalsOf(store).registry)
    this.context = {
      store,
      view: this,
      // The rest of a hit source and of an element serves the DOM's events, and pointer lock.
      source: this.source as Partial<HitSource> as HitSource,
      element: Object.assign(new EventTarget(), { ownerDocument: {}, style: {} }) as HTMLElement,
      host: {
        flush: (change) => change(),
        holdsHandle: () => false,
        hasEventSource: false,
        watchAppDrag: () => () => false,
      },
      options: {},
    }
    const input = new LayerInput(this.context)
    this.clicks = input.clicks
    this.presses = new Presses(this.context, this.clicks)
    this.hovering = new ScriptedHover(input)
  }

  setOptions(options: PointerOptions): void {
    this.context.options = options
  }

  press(target: TestTarget, keys: TestKeys = {}, button: number = 0): void {
    this.assertReleased()
    assertKeys(keys)
    this.last = { ...keys, ...this.source.place(target), button }
    this.presses.down(nativeEvent('pointerdown', { ...this.last, buttons: button === 0 ? 1 : 2 }))
  }

  move(target: TestTarget): void {
    this.assertPressed('move')
    Object.assign(this.last, this.source.place(target))
    this.presses.move(nativeEvent('pointermove', { ...this.last, button: -1, buttons: 1 }))
  }

  release(): void {
    this.assertPressed('release')
    this.presses.end(nativeEvent('pointerup', { ...this.last, buttons: 0 }))
  }

  /** What follows the second of two clicks. */
  announceDoubleClick(): void {
    const event = nativeEvent('dblclick', { ...this.last, buttons: 0 })
    void this.clicks.announce('onDoublePick', event, screenAim(this.context, event).find)
  }

  async hover(target: TestTarget): Promise<void> {
    this.assertReleased()
    if (!this.context.options.hover) throw new Error('Nothing is hovered without `hover` on the <PickingLayer>.')
    await this.hovering.readAtOnce({ ...this.source.place(target), pointerType: 'mouse' })
  }

  escape(): void {
    const { presses } = this
    const cancelledDrag = presses.drag && presses.cancel()
    if (!cancelledDrag && this.context.options.clearOnEscape !== false) this.clicks.clear()
  }

  /** Ends a press as a lost pointer does. */
  abandon(): void {
    this.presses.abandon()
  }

  /** Resolves when every handler has been called. */
  async settle(): Promise<void> {
    await this.clicks.queue.enqueue(this.context, () => {})
    await this.presses.held?.drag?.caughtUp?.()
  }

  private assertPressed(step: string): void {
    if (!this.presses.held)
      throw new Error(`${step}() needs a press() first. To move with no button down, use hover().`)
  }

  private assertReleased(): void {
    if (this.presses.held) throw new Error('The button is still down from press(). Use move(), or release() it first.')
  }
}

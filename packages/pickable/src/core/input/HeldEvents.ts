import { targetOf } from './isOnView.ts'

function send(event: PointerEvent, target: Element): void {
  target.dispatchEvent(new PointerEvent(event.type, event))
}

/**
 * Controls release their capture of a pointer when it lifts. For a finger that has gone, the browser has done that and
 * would throw, which leaves the controls in mid-drag. So for this one event, there is nothing to release.
 */
function sendRelease(release: PointerEvent, path: readonly EventTarget[]): void {
  const name = 'releasePointerCapture'
  const captors =
    release.pointerType === 'mouse'
      ? []
      : path.filter((node) => name in node && !Object.getOwnPropertyDescriptor(node, name))
  for (const node of captors) Object.defineProperty(node, name, { value: () => {}, configurable: true })
  send(release, path[0] as Element)
  for (const node of captors) Reflect.deleteProperty(node, name)
}

/** The events of a press that are kept from the page, until it is known whether camera controls should have them. */
export class HeldEvents {
  private readonly page: EventTarget
  private readonly held: [move: PointerEvent, target: Element][] = []
  private release?: [release: PointerEvent, path: EventTarget[]]
  /** The controls have stopped listening. */
  private isReleased = false

  constructor(page: EventTarget) {
    this.page = page
  }

  get moves(): PointerEvent[] {
    return this.held.map(([move]) => move)
  }

  addMove(move: PointerEvent): void {
    this.held.push([move, targetOf(move)])
  }

  /** Controls stop listening at the release, so it must not overtake the moves. */
  addRelease(release: PointerEvent): void {
    const path = release.composedPath()
    // A test pointer's events are never dispatched.
    if (release.type !== 'pointerup' || path.length === 0) return
    release.stopPropagation()
    this.release = [release, path]
    this.page.addEventListener('pointermove', this.hideMove, { capture: true })
    this.page.addEventListener('pointerdown', this.passRelease, { capture: true })
  }

  passMoves(): void {
    if (!this.isReleased) for (const [move, target] of this.held) send(move, target)
  }

  /** Also before the next press, which must find the controls at rest. */
  readonly passRelease = (): void => {
    if (!this.release || this.isReleased) return
    this.isReleased = true
    this.page.removeEventListener('pointermove', this.hideMove, { capture: true })
    this.page.removeEventListener('pointerdown', this.passRelease, { capture: true })
    sendRelease(...this.release)
  }

  /** Meanwhile the controls would take a hovering pointer for a dragging one. */
  private readonly hideMove = (event: Event): void => {
    if (event.isTrusted) event.stopPropagation()
  }
}

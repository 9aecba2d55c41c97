import type { RootStore } from '@react-three/fiber'
import type { Object3D } from 'three'
import type { ResolvedHit } from '../../core/picking/ResolvedHit.ts'
import { isWithinSlop } from '../../core/input/pointers.ts'
import { eventObjectOf } from './intersections.ts'
import { pressOf } from '../fiber/versions.ts'

/** Answers fiber's events, which cannot wait, from the last read that has finished. For a GPU with no blocking read. */
export class LatestHit {
  private readonly root: RootStore
  private readonly read: (event: PointerEvent) => Promise<ResolvedHit | null>
  private readonly onError: (error: unknown) => void
  private answer: { event: PointerEvent; found: ResolvedHit | null } | undefined
  private newest: PointerEvent | undefined
  private press: PointerEvent | undefined
  private reading = false
  private replaying = false

  constructor(root: RootStore, read: LatestHit['read'], onError: LatestHit['onError']) {
    this.root = root
    this.read = read
    this.onError = onError
  }

  /** `undefined` when nothing has been read near enough. A move takes the hit of the move before. */
  at(event: PointerEvent): ResolvedHit | null | undefined {
    if (event.type === 'pointerdown') this.press = event
    // What a finger last touched may have been there long ago.
    if (event === this.press && event.pointerType === 'touch') this.answer = undefined
    const { answer } = this
    if (!this.replaying) this.newest = event
    // A replay happens within a read.
    if (!this.reading) void this.refresh(event)
    if (event.type === 'pointermove') return answer?.found ?? null
    return answer && isWithinSlop(answer.event, event) ? answer.found : undefined
  }

  /** The pointer has left, so what was read, or is being read, is of no more use to a move. */
  forget(): void {
    this.answer = this.newest = undefined
  }

  private async refresh(event: PointerEvent): Promise<void> {
    this.reading = true
    try {
      const found = await this.read(event)
      if (this.newest) this.deliver(event, found)
    } catch (error) {
      if (this.newest) this.onError(error)
    }
    this.reading = this.replaying = false
    if (this.newest && this.newest !== event) void this.refresh(this.newest)
  }

  private deliver(event: PointerEvent, found: ResolvedHit | null): void {
    this.answer = { event, found }
    const { internal, events } = this.root.getState()
    if (found && this.press && isWithinSlop(this.press, event)) {
      // fiber gives a click only to what the press hit, and a finger's press comes before any read.
      const [initialHits] = pressOf(this.root, this.press.pointerId)
      for (let node: Object3D | null = eventObjectOf(found.hit); node; node = node.parent) {
        if (internal.interaction.includes(node) && !initialHits.includes(node)) initialHits.push(node)
      }
    }
    this.replaying = true
    if (event === internal.lastEvent.current && event.type === 'pointermove') events.update?.()
  }
}

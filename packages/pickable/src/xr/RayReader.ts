import { report } from '../core/input/options.ts'
import type { PointerContext } from '../core/input/PointerContext.ts'
import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'

/** Reads along a moving ray frame after frame, with one read in flight. */
export class RayReader {
  private readonly context: PointerContext
  private readonly onRead: (found: ResolvedHit | null | undefined) => void
  private reading: object | undefined
  private hasFailed = false

  /** `onRead` gets `undefined` for a read that has failed. */
  constructor(context: PointerContext, onRead: RayReader['onRead']) {
    this.context = context
    this.onRead = onRead
  }

  /** Does nothing while a read is in flight, or if one now would stop the frame until its shaders were ready. */
  async read(find: () => Promise<ResolvedHit | null>): Promise<void> {
    if (this.reading || this.context.source.isCompiling?.()) return
    const reading = (this.reading = {})
    const found = await find().catch((error) => {
      // Once, not once a frame.
      if (!this.hasFailed) report(this.context.options, error)
      return undefined
    })
    this.hasFailed = found === undefined
    if (this.reading !== reading) return
    this.reading = undefined
    this.onRead(found)
  }

  /** The read in flight is of no more use. */
  drop(): void {
    this.reading = undefined
  }
}

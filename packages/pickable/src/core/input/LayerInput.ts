import { Clicks } from './Clicks.ts'
import { Hovers } from './Hovers.ts'
import type { PointerContext } from './PointerContext.ts'

/** The rules of one picking layer. Every pointer in its view drives them: the mouse, the keyboard, a controller. */
export class LayerInput {
  readonly context: PointerContext
  readonly clicks: Clicks
  readonly hovers: Hovers

  constructor(context: PointerContext) {
    this.context = context
    this.clicks = new Clicks(context)
    this.hovers = new Hovers(context)
  }
}

import { canvasPropsOf } from '@pickable/scenes/kinds/index.ts'
import { vi } from 'vitest'
import { pixelsWhere } from './frame.ts'
import { oracleOf } from './oracle.ts'
import { mount } from './stage.tsx'

/** Mounts a kind in its first state, with `extra` beside it. */
export async function mountKind(kind, { extra = null, width = 96, height = 72, ...options } = {}) {
  const scene = (changed) => (
    <>
      <kind.Scene changed={changed} />
      {extra}
    </>
  )
  const stage = await mount(scene(false), { width, height, canvas: canvasPropsOf(kind), layer: kind.layer, ...options })
  return Object.assign(stage, {
    /** Goes to the second state, and draws nothing. */
    change: () => stage.update(scene(true)),
    /** Draws until the subject shows, and not as it did in the `previous` oracle: text arrives from a worker. */
    look: (previous = null) =>
      vi.waitFor(
        () => {
          if (kind.lags) stage.draw()
          const frame = stage.draw()
          const oracle = oracleOf(frame, kind.legend)
          const count = (test) => pixelsWhere(frame, test).length
          if (count((x, y) => oracle.at(x, y)?.id === 'subject') < 30) throw new Error('The subject does not show.')
          if (previous && count((x, y) => oracle.nameAt(x, y) !== previous.nameAt(x, y)) < 30)
            throw new Error('The two states look the same.')
          return { frame, oracle }
        },
        { timeout: kind.lags ? 20_000 : 1, interval: 50 },
      ),
  })
}

import { canvasPropsOf } from '@pickable/scenes/kinds/index.ts'
import { vi } from 'vitest'
import { pixelsWhere } from './frame.ts'
import { oracleOf } from './oracle.ts'
import { mount } from './stage.tsx'

/** In CSS pixels, how much of the subject must show, and how much must differ between the states. */
const LEAST_AREA = 30

/** Mounts a kind in its first state, with `extra` beside it. `antialias` overrides the kind's own setting. */
export async function mountKind(kind, { extra = null, width = 96, height = 72, dpr = 1, antialias, ...options } = {}) {
  const scene = (changed) => (
    <>
      <kind.Scene changed={changed} />
      {extra}
    </>
  )
  const props = canvasPropsOf(kind)
  const canvas = { ...props, dpr, gl: { ...props.gl, antialias: antialias ?? props.gl.antialias } }
  const stage = await mount(scene(false), { width, height, canvas, layer: kind.layer, ...options })
  return Object.assign(stage, {
    isAntialiased: canvas.gl.antialias,
    /** Goes to the second state, and draws nothing. */
    async change() {
      await stage.update(scene(true))
      if (kind.secondsToChange) stage.backend.startFrame(stage.three().gl, kind.secondsToChange)
    },
    /** Draws until the subject shows, and not as it did in the `previous` oracle: text arrives from a worker. */
    look: (previous = null) =>
      vi.waitFor(
        () => {
          if (kind.lags) stage.draw()
          const frame = stage.draw()
          const oracle = oracleOf(frame, kind.legend)
          const count = (test) => pixelsWhere(frame, test).length / dpr ** 2
          if (count((x, y) => oracle.at(x, y)?.id === 'subject') < LEAST_AREA)
            throw new Error('The subject does not show.')
          if (previous && count((x, y) => oracle.nameAt(x, y) !== previous.nameAt(x, y)) < LEAST_AREA)
            throw new Error('The two states look the same.')
          return { frame, oracle }
        },
        { timeout: kind.lags ? 20_000 : 1, interval: 50 },
      ),
  })
}

import type { WebGPURenderer } from 'three/webgpu'
import { contextLost } from '../../../core/errors.ts'
import { Readback } from '../../shared/Readback.ts'
import { internalsOf } from '../internals.ts'
import { flipRect } from '../topLeft.ts'
import type { IdTarget } from './IdTarget.ts'

function turnedOver(words: Uint32Array, rows: number): Uint32Array {
  const turned = new Uint32Array(words.length)
  const length = words.length / rows
  for (let row = 0; row < rows; row++)
    turned.set(words.subarray(row * length, (row + 1) * length), (rows - 1 - row) * length)
  return turned
}

/** Reads an ID target's window, with rows from the bottom. It copies at once, so the target is free for the next pass. */
export class TargetReader {
  private readonly renderer: WebGPURenderer
  /** On the fallback, where three's own read waits for the next animation frame. */
  private readback: Readback | undefined

  constructor(renderer: WebGPURenderer) {
    this.renderer = renderer
  }

  /** `draw` fills the target, and calls its argument last, while the target is still bound. */
  read(target: IdTarget, draw: (whileBound?: () => void) => void): Promise<Uint32Array> {
    const { gl } = internalsOf(this.renderer).backend
    if (gl) {
      const readback = (this.readback ??= new Readback(gl))
      let reading: Promise<Uint32Array> | undefined
      draw(() => (reading = readback.later(flipRect(target.placed(target.window), target.target.height))))
      return reading ?? Promise.reject(contextLost())
    }
    draw()
    const { x, y, width, height } = target.placed(target.window)
    return this.renderer.readRenderTargetPixelsAsync(target.target, x, y, width, height).then(
      (words) => turnedOver(words as Uint32Array, height),
      // A buffer fails to map only when its device has gone, which may be before anyone has been told.
      () => Promise.reject(contextLost()),
    )
  }

  dispose(): void {
    this.readback?.dispose()
  }
}

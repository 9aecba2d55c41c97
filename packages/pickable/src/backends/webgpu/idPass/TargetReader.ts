import type { WebGPURenderer } from 'three/webgpu'
import { contextLost, gpuRefused } from '../../../core/errors.ts'
import type { Rect } from '../../../core/rect.ts'
import { Readback } from '../../shared/Readback.ts'
import { internalsOf } from '../internals.ts'
import type { Device } from '../internals.ts'
import { flipRect } from '../topLeft.ts'
import type { WindowTarget } from '../WindowTarget.ts'

const ERROR_FILTERS = ['validation', 'out-of-memory', 'internal']
const TEXEL_BYTES = 16
/** A copy's rows are padded to this. */
const ROW_ALIGNMENT = 256

/** Joins bands of rows that run from the top into one array whose rows run from the bottom. */
function turnedOver(bands: Uint32Array[], { width, height }: Rect): Uint32Array {
  const length = width * 4
  const turned = new Uint32Array(length * height)
  let row = height
  for (const band of bands)
    for (let at = 0; at < band.length; at += length) turned.set(band.subarray(at, at + length), --row * length)
  return turned
}

/** WebGPU throws nothing: it drops the commands, and a copy then gives the texels of an earlier pass. */
function unlessRefused<Result>(device: Device, work: () => Promise<Result>): Promise<Result> {
  for (const filter of ERROR_FILTERS) device.pushErrorScope(filter)
  let result: Promise<Result>
  let errors: Promise<({ message: string } | null)[]>
  try {
    result = work()
  } finally {
    // A device that has gone has no errors to give.
    errors = Promise.all(ERROR_FILTERS.map(() => device.popErrorScope().catch(() => null)))
  }
  return Promise.all([errors, result.catch(() => null)]).then(([all]) => {
    const error = all.find((one) => one !== null)
    if (error) throw gpuRefused(`the ID pass: ${error.message.trim().replace(/\.$/, '')}`)
    return result
  })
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
  read(target: WindowTarget, draw: (whileBound?: () => void) => void): Promise<Uint32Array> {
    const { gl, device } = internalsOf(this.renderer).backend
    if (gl) {
      const readback = (this.readback ??= new Readback(gl))
      let reading: Promise<Uint32Array> | undefined
      draw(() => (reading = readback.later(flipRect(target.placed(target.window), target.target.height))))
      return reading ?? Promise.reject(contextLost())
    }
    return unlessRefused(device!, () => {
      draw()
      return this.copy(target, device!.limits.maxBufferSize)
    })
  }

  dispose(): void {
    this.readback?.dispose()
  }

  /** In bands, since the window of a large canvas holds more than one buffer may. */
  private copy(target: WindowTarget, mostBytes: number): Promise<Uint32Array> {
    const window = target.placed(target.window)
    const { x, y, width, height } = window
    const mostRows = Math.floor(mostBytes / (width * TEXEL_BYTES + ROW_ALIGNMENT))
    const bands: Promise<unknown>[] = []
    for (let row = 0; row < height; row += mostRows)
      bands.push(
        this.renderer.readRenderTargetPixelsAsync(target.target, x, y + row, width, Math.min(mostRows, height - row)),
      )
    return Promise.all(bands).then(
      (words) => turnedOver(words as Uint32Array[], window),
      // A buffer that was not refused fails to map only when its device has gone, perhaps before anyone has been told.
      () => Promise.reject(contextLost()),
    )
  }
}

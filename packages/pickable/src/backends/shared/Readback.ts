import { contextLost, gpuRefused } from '../../core/errors.ts'
import type { Rect } from '../../core/rect.ts'

interface PendingRead {
  buffer: WebGLBuffer
  fence: WebGLSync | null
  length: number
  resolve(texels: Uint32Array): void
  reject(error: Error): void
}

/** Put where the first texel will land. WebGL throws nothing when it refuses a read, and zeros would pass for a miss. */
const UNREAD = new Uint32Array(4).fill(0xdeadbeef)

function unreadTexels(length: number): Uint32Array {
  const texels = new Uint32Array(length)
  texels.set(UNREAD)
  return texels
}

const isUnread = (texels: Uint32Array): boolean => UNREAD.every((word, at) => texels[at] === word)
const refusal = (texels: Uint32Array): Error =>
  gpuRefused(`to read ${texels.length / 4} pixels of the ID pass. It may have run out of memory`)

/**
 * Reads the bound ID target, four numbers per pixel and rows from the bottom. It uses the context itself, because
 * three's helpers refuse integer formats that the driver does not advertise, and hide a lost context.
 */
export class Readback {
  private readonly gl: WebGL2RenderingContext
  private readonly pending: PendingRead[] = []
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl
  }

  /** Waits for the GPU. */
  now({ x, y, width, height }: Rect): Uint32Array {
    const { gl } = this
    const texels = unreadTexels(width * height * 4)
    // three's own asynchronous read may have left its buffer bound.
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null)
    gl.readPixels(x, y, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, texels)
    if (gl.isContextLost()) throw contextLost()
    if (isUnread(texels)) throw refusal(texels)
    return texels
  }

  /** Copies on the GPU now, so the target is free for the next pass at once. Reads settle in order. */
  later({ x, y, width, height }: Rect): Promise<Uint32Array> {
    const { gl } = this
    const length = width * height * 4
    const buffer = gl.createBuffer()
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer)
    gl.bufferData(gl.PIXEL_PACK_BUFFER, length * 4, gl.STREAM_READ)
    gl.bufferSubData(gl.PIXEL_PACK_BUFFER, 0, UNREAD)
    gl.readPixels(x, y, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 0)
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null)
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
    gl.flush()
    this.timer ??= setTimeout(this.poll)
    return new Promise((resolve, reject) => this.pending.push({ buffer, fence, length, resolve, reject }))
  }

  /** The picker has already failed its own reads if it was unmounted, so only a lost context is left to report. */
  dispose(): void {
    clearTimeout(this.timer)
    this.timer = undefined
    for (const read of this.pending.splice(0)) {
      this.free(read)
      read.reject(contextLost())
    }
  }

  private readonly poll = (): void => {
    const { gl, pending } = this
    for (let read = pending[0]; read; read = pending[0]) {
      // Without the flag, Firefox warns about a read that is slow.
      const status = read.fence ? gl.clientWaitSync(read.fence, gl.SYNC_FLUSH_COMMANDS_BIT, 0) : gl.WAIT_FAILED
      if (status === gl.TIMEOUT_EXPIRED) break
      if (status === gl.WAIT_FAILED) return this.dispose()
      const texels = unreadTexels(read.length)
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, read.buffer)
      gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, texels)
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null)
      if (gl.isContextLost()) return this.dispose()
      this.free(pending.shift()!)
      if (isUnread(texels)) read.reject(refusal(texels))
      else read.resolve(texels)
    }
    this.timer = pending.length > 0 ? setTimeout(this.poll, 1) : undefined
  }

  private free({ buffer, fence }: PendingRead): void {
    this.gl.deleteBuffer(buffer)
    this.gl.deleteSync(fence)
  }
}

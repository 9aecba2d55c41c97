import { MAX_ATTRIBUTES } from './limits.ts'
import { VoxError } from './VoxError.ts'

const LONGEST_KEY_USED = '_hidden'.length

/** Reads the format's little-endian types in turn, and never past the end of its bytes. */
export class ByteReader {
  private readonly source: Uint8Array
  private readonly label: string
  private at = 0

  constructor(source: Uint8Array, label: string) {
    this.source = source
    this.label = label
  }

  get isDone(): boolean {
    return this.at === this.source.length
  }

  bytes(length: number): Uint8Array {
    const start = this.advance(length)
    return this.source.subarray(start, this.at)
  }

  uint32(): number {
    const { source } = this
    const at = this.advance(4)
    return (source[at]! | (source[at + 1]! << 8) | (source[at + 2]! << 16) | (source[at + 3]! << 24)) >>> 0
  }

  tag(): string {
    const code = this.uint32()
    return String.fromCharCode(code & 255, (code >> 8) & 255, (code >> 16) & 255, code >>> 24)
  }

  /** Values stay as bytes, because most are never looked at. */
  dictionary(): Map<string, Uint8Array> {
    const count = this.uint32()
    if (count > MAX_ATTRIBUTES)
      throw new VoxError(`In the .vox file, ${this.label} has ${count} attributes; the limit is ${MAX_ATTRIBUTES}.`)
    const entries = new Map<string, Uint8Array>()
    for (let entry = 0; entry < count; entry++) {
      const key = this.bytes(this.uint32())
      const value = this.bytes(this.uint32())
      if (key.length <= LONGEST_KEY_USED) entries.set(String.fromCharCode(...key), value)
    }
    return entries
  }

  private advance(length: number): number {
    const missing = this.at + length - this.source.length
    if (missing > 0)
      throw new VoxError(`The .vox file is truncated or damaged: ${this.label} ends at least ${missing} bytes early.`)
    this.at += length
    return this.at - length
  }
}

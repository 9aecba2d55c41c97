import type { BufferAttribute, Matrix4, Texture } from 'three'
import { versionOf } from '../core/attributes.ts'
import type { Attribute } from '../core/attributes.ts'

/** Uniforms may hold lists of structs, but nothing deeper. */
const DEEPEST = 4

/** Tells whether some values are those that it was given last time. `NaN` never is. It allocates nothing while they are. */
export class Watch {
  private readonly values: unknown[] = []
  private count = 0
  private hasChanged = false

  value(value: unknown): void {
    if (this.count >= this.values.length || this.values[this.count] !== value) {
      this.values[this.count] = value
      this.hasChanged = true
    }
    this.count++
  }

  matrix({ elements }: Matrix4): void {
    // A broken matrix draws nothing, and is the same again.
    for (const element of elements) this.value(element || 0)
  }

  attribute(attribute: Attribute | null | undefined): void {
    this.value(attribute)
    if (attribute) this.value(versionOf(attribute))
  }

  /** All the numbers in a uniform's value. */
  contents(value: unknown, depth: number = 0): void {
    if (typeof value !== 'object' || !value || depth > DEEPEST) return this.value(value)
    const { isTexture, isRenderTargetTexture, version } = value as Texture
    if (isTexture || (value as BufferAttribute).isBufferAttribute) {
      this.value(value)
      this.value(isRenderTargetTexture ? NaN : version)
    } else for (const part of Object.values(value)) this.contents(part, depth + 1)
  }

  /** Call once all have been given. */
  end(): boolean {
    const hasChanged = this.hasChanged || this.values.length !== this.count
    this.values.length = this.count
    this.count = 0
    this.hasChanged = false
    return hasChanged
  }
}

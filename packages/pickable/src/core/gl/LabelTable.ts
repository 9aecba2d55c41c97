import { DataTexture, RedIntegerFormat, UnsignedIntType } from 'three'
import { TABLE_WIDTH } from './idShaders.ts'

/** A label for each instance, batch item or point of one object. Items labelled 0, or past the end, are not drawn. */
export class LabelTable {
  readonly size: number
  /** Fill this in before the table is first drawn with. */
  readonly labels: Uint32Array
  readonly texture: DataTexture
  /** The items are a subset, and their true indices follow the `size` labels. */
  readonly hasIndices: boolean

  constructor(size: number, hasIndices: boolean = false) {
    const length = hasIndices ? 2 * size : size
    const width = Math.max(1, Math.min(length, TABLE_WIDTH))
    const height = Math.max(1, Math.ceil(length / TABLE_WIDTH))
    this.hasIndices = hasIndices
    this.size = size
    this.labels = new Uint32Array(width * height)
    this.texture = new DataTexture(this.labels, width, height, RedIntegerFormat, UnsignedIntType)
    this.texture.needsUpdate = true
  }

  dispose(): void {
    this.texture.dispose()
  }
}

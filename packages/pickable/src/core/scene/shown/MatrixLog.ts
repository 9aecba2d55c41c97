import { Matrix4 } from 'three'
import type { Object3D } from 'three'

/** A copy of `numbers` with room for half as many again. */
export function grown(numbers: Float64Array): Float64Array {
  const longer = new Float64Array(Math.ceil(numbers.length / 32) * 48 || 256)
  longer.set(numbers)
  return longer
}

/** Objects, and the world matrix that each had when it was added. */
export class MatrixLog {
  count: number = 0
  private objects: Object3D[] = []
  private refs: WeakRef<Object3D>[] = []
  private numbers: Float64Array = new Float64Array(0)

  /** Returns its place in the log. */
  add(object: Object3D): number {
    const at = this.count++
    this.objects[at] = object
    if (at * 16 === this.numbers.length) this.numbers = grown(this.numbers)
    const { numbers } = this
    const { elements } = object.matrixWorld
    for (let term = 0; term < 16; term++) numbers[at * 16 + term] = elements[term]!
    return at
  }

  objectAt(at: number): Object3D | undefined {
    return this.objects[at] ?? this.refs[at]?.deref()
  }

  /** Lets go of what was there before `count` was last set back. */
  trim(): void {
    this.objects.length = this.count
    this.refs = []
  }

  /** From now on it keeps none of them alive. To do so as they are added would slow every frame. */
  weaken(): void {
    if (this.objects.length > 0) this.refs = this.objects.map((object) => new WeakRef(object))
    this.objects = []
  }

  matrixAt(at: number): Matrix4 {
    return new Matrix4().fromArray(this.numbers, at * 16)
  }

  hasAt(at: number, { elements }: Matrix4): boolean {
    for (let term = 0; term < 16; term++) if (this.numbers[at * 16 + term] !== elements[term]) return false
    return true
  }
}

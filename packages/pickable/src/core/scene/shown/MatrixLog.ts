import { Matrix4 } from 'three'
import type { Object3D } from 'three'

/** One weak reference for each object, so that a frame need make none. */
export type WeakRefs = WeakMap<Object3D, WeakRef<Object3D>>

/** A copy of `numbers` with room for half as many again. */
export function grown(numbers: Float64Array): Float64Array {
  const longer = new Float64Array(Math.ceil(numbers.length / 32) * 48 || 256)
  longer.set(numbers)
  return longer
}

/** Objects, and the world matrix that each had when it was added. It keeps none of them alive. */
export class MatrixLog {
  count: number = 0
  private readonly known: WeakRefs
  private readonly refs: WeakRef<Object3D>[] = []
  private numbers: Float64Array = new Float64Array(0)

  constructor(known: WeakRefs) {
    this.known = known
  }

  /** Returns its place in the log. */
  add(object: Object3D): number {
    const at = this.count++
    let ref = this.known.get(object)
    if (!ref) this.known.set(object, (ref = new WeakRef(object)))
    this.refs[at] = ref
    if (at * 16 === this.numbers.length) this.numbers = grown(this.numbers)
    const { numbers } = this
    const { elements } = object.matrixWorld
    for (let term = 0; term < 16; term++) numbers[at * 16 + term] = elements[term]!
    return at
  }

  objectAt(at: number): Object3D | undefined {
    return this.refs[at]!.deref()
  }

  matrixAt(at: number): Matrix4 {
    return new Matrix4().fromArray(this.numbers, at * 16)
  }

  hasAt(at: number, { elements }: Matrix4): boolean {
    for (let term = 0; term < 16; term++) if (this.numbers[at * 16 + term] !== elements[term]) return false
    return true
  }
}

/** Everything that a result was worked out from. */
export type Stamp = readonly unknown[]

export function sameStamp(a: Stamp, b: Stamp): boolean {
  return a.length === b.length && a.every((part, at) => Object.is(part, b[at]))
}

/** One result per object of the app's, kept while its stamp stays the same and no longer than the object. */
export class Memo<Value> {
  private readonly known = new WeakMap<object, { stamp: Stamp; value: Value }>()

  get(key: object, stamp: Stamp, make: () => Value): Value {
    let entry = this.known.get(key)
    if (!entry || !sameStamp(entry.stamp, stamp)) this.known.set(key, (entry = { stamp, value: make() }))
    return entry.value
  }

  peek(key: object): Value | undefined {
    return this.known.get(key)?.value
  }

  forget(key: object): void {
    this.known.delete(key)
  }
}

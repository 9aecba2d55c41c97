/** The keys that are held. */
export type TestKeys = Pick<EventModifierInit, 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>

const MOUSE = { pointerId: 1, pointerType: 'mouse', isPrimary: true }
const NO_KEYS: TestKeys = { shiftKey: false, ctrlKey: false, altKey: false, metaKey: false }

/** An event of the mouse for handlers to read. It is never dispatched. */
export function nativeEvent(type: string, init: PointerEventInit): PointerEvent {
  const fields = { ...NO_KEYS, ...init }
  if (typeof PointerEvent !== 'undefined') return new PointerEvent(type, { ...fields, ...MOUSE })
  // A test runner's jsdom may lack the first, and Node lacks both.
  const event =
    typeof MouseEvent === 'undefined' ? Object.assign(new Event(type), fields) : new MouseEvent(type, fields)
  return Object.assign(event, MOUSE) as PointerEvent
}

export function assertKeys(keys: TestKeys): void {
  const isKeys = typeof keys === 'object' && keys && Object.keys(keys).every((name) => name in NO_KEYS)
  if (isKeys) return
  throw new TypeError(`Keys are an object with shiftKey, ctrlKey, altKey or metaKey, not ${JSON.stringify(keys)}.`)
}

import type { ClientPoint } from './HitSource.ts'

/** Where a pointer is, and whether it is a mouse, a finger or a pen. */
export interface PointerPosition extends ClientPoint {
  pointerType: string
}

/** A finger or a pen. They touch the screen itself, so they roll as they press, and can press long. */
export function isDirect({ pointerType }: PointerPosition): boolean {
  return pointerType === 'touch' || pointerType === 'pen'
}

/** A release while another button is held comes as a `pointermove`. `pointerup` waits for the last button. */
export function liftsMainButton(press: PointerEvent, { button, buttons }: PointerEvent): boolean {
  return press.button === 0 && button === 0 && buttons !== 0 && (buttons & 1) === 0
}

export function distanceBetween(a: ClientPoint, b: ClientPoint): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)
}

/** Whether a point is as near to a pointer as its kind can be held still. */
export function isWithinSlop(pointer: PointerPosition, point: ClientPoint): boolean {
  return distanceBetween(pointer, point) <= (isDirect(pointer) ? 10 : 4)
}

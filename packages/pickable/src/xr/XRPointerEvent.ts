import type { Ray } from 'three'

/** The `nativeEvent` that handlers get from `<XRPicking>`. Its `pointerType` is `'xr'`, and it has no place on the page. */
export interface XRPointerEvent extends PointerEvent {
  /** The controller, hand, gaze or tap. Its `handedness` tells the hands apart. */
  inputSource: XRInputSource
  /** Where it points, in world space. */
  ray: Ray
}

/** For handlers to read. It is never dispatched. */
export function xrPointerEvent(
  type: string,
  inputSource: XRInputSource,
  ray: Ray,
  init: PointerEventInit,
): XRPointerEvent {
  return Object.assign(new PointerEvent(type, { ...init, pointerType: 'xr' }), { inputSource, ray })
}

import type { Kind } from '../kinds/index.ts'

/** Why a WebGPURenderer cannot draw the kind on that back end, or `undefined` where it can. */
export function whyNotDrawn(kind: Kind, isFallback: boolean): string | undefined {
  const reason = kind.notOnWebGpuRenderer ?? (isFallback ? kind.notOnWebGl2Fallback : kind.notOnWebGpu)
  return reason && `WebGPURenderer cannot draw this kind here. ${reason}`
}

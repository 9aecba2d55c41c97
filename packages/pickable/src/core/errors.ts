/** Why a pick could not be made. */
export type PickingErrorCode =
  | 'context-lost'
  | 'layer-gone'
  | 'ambiguous-layer'
  | 'invalid-argument'
  | 'render-failed'
  | 'unsupported-renderer'

/** The error of a pick that could not be made; `code` says why. A failed pick is never reported as a miss. */
export class PickingError extends Error {
  override readonly name: string = 'PickingError'
  readonly code: PickingErrorCode

  constructor(code: PickingErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** For a pick whose own layer has unmounted. */
export class UnmountedError extends PickingError {
  constructor(message: string) {
    super('layer-gone', message)
  }
}

export function contextLost(): PickingError {
  return new PickingError('context-lost', 'The GPU context is lost. Picking works again once it is restored.')
}

export function gpuRefused(what: string): PickingError {
  return new PickingError('render-failed', `The GPU refused ${what}.`)
}

export function warn(message: string, ...details: unknown[]): void {
  console.warn(`react-three-pickable: ${message}`, ...details)
}

/** Runs an app's callback, so that its failure is reported without breaking the callbacks after it. */
export function callGuarded(callback: () => void): void {
  try {
    callback()
  } catch (error) {
    console.error(error)
  }
}

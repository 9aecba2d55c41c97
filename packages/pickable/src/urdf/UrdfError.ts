/** A robot description that cannot be used. The message names the element and the cause. */
export class UrdfError extends Error {
  override readonly name: string = 'UrdfError'
}

/** A `.vox` file that is truncated, damaged, of another format or too large. */
export class VoxError extends Error {
  override readonly name: string = 'VoxError'
}

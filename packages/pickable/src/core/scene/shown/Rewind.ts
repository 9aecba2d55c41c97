import type { Matrix4 } from 'three'

/** Gives matrices earlier values for the length of some work, and then gives them back their own. */
export class Rewind {
  private readonly own = new Map<Matrix4, Matrix4>()
  private depth = 0

  /** Only for a call from inside `during`. */
  set(matrix: Matrix4, earlier: Matrix4): void {
    if (!this.own.has(matrix)) this.own.set(matrix, matrix.clone())
    matrix.copy(earlier)
  }

  has(matrix: Matrix4): boolean {
    return this.own.has(matrix)
  }

  during<Result>(work: () => Result): Result {
    this.depth++
    try {
      return work()
    } finally {
      if (--this.depth === 0) this.undo()
    }
  }

  private undo(): void {
    for (const [matrix, own] of this.own) matrix.copy(own)
    this.own.clear()
  }
}

/** A least-squares problem: find values within their ranges that bring the residuals to zero. */
export interface Problem {
  residualsAt(values: readonly number[]): number[]
  isSolved(residuals: readonly number[]): boolean
  /** `stride` is the largest sensible change in one step, and the scale by which variables are weighed. */
  ranges: readonly { min: number; max: number; stride: number }[]
}

/** A set of values, and how far they are from solving the problem. */
export interface Fit {
  values: number[]
  residuals: number[]
  error: number
}

const MAX_STEPS = 80
const dot = (a: readonly number[], b: readonly number[]): number => a.reduce((sum, part, at) => sum + part * b[at]!, 0)

/** Solves a small symmetric positive definite system, which needs no pivoting. It overwrites both arguments. */
function solveLinear(matrix: number[][], vector: number[]): number[] {
  const size = vector.length
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = 0; row < size; row++) {
      if (row === pivot) continue
      const factor = matrix[row]![pivot]! / matrix[pivot]![pivot]!
      for (let column = pivot; column < size; column++) matrix[row]![column]! -= factor * matrix[pivot]![column]!
      vector[row]! -= factor * vector[pivot]!
    }
  }
  return vector.map((part, at) => part / matrix[at]![at]!)
}

export function fitAt(problem: Problem, wanted: readonly number[]): Fit {
  const values = problem.ranges.map(({ min, max }, at) => Math.max(min, Math.min(max, wanted[at]!)))
  const residuals = problem.residualsAt(values)
  return { values, residuals, error: Math.hypot(...residuals) }
}

/** How the residuals change per stride of each variable. One that presses against its limit counts as fixed. */
function slopesAt(problem: Problem, { values, residuals }: Fit): number[][] {
  return problem.ranges.map(({ min, max, stride }, at) => {
    const value = values[at]!
    const nudge = value + 1e-6 * stride > max ? -1e-6 : 1e-6
    const slopes = problem
      .residualsAt(values.map((other, part) => (part === at ? value + nudge * stride : other)))
      .map((part, row) => (part - residuals[row]!) / nudge)
    const pull = -dot(slopes, residuals)
    return (value <= min && pull <= 0) || (value >= max && pull >= 0) ? slopes.fill(0) : slopes
  })
}

/** Levenberg-Marquardt within limits. It only takes steps that help, so it cannot oscillate or reach NaN. */
export function descend(problem: Problem, start: readonly number[]): Fit {
  let fit = fitAt(problem, start)
  let damping = 1e-2
  for (let step = 0; step < MAX_STEPS && !problem.isSolved(fit.residuals); step++) {
    const slopes = slopesAt(problem, fit)
    const size = slopes.reduce((sum, column) => sum + dot(column, column), 0)
    const rows = fit.residuals.map((_, row) => slopes.map((column) => column[row]!))
    const before = fit
    for (; fit === before && damping < 1e6 && size > 0; damping *= 4) {
      const normal = rows.map((a, row) => rows.map((b, column) => dot(a, b) + (row === column ? damping * size : 0)))
      const weights = solveLinear(normal, [...before.residuals])
      const moves = slopes.map((column) => -dot(column, weights))
      const shrink = 1 / Math.max(1, ...moves.map(Math.abs))
      const tried = fitAt(
        problem,
        before.values.map((value, at) => value + moves[at]! * shrink * problem.ranges[at]!.stride),
      )
      if (tried.error < before.error) fit = tried
    }
    damping = Math.max(1e-12, damping / 20)
    if (!(fit.error < before.error * (1 - 1e-7))) break
  }
  return fit
}

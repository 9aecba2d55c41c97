/** Sets properties for the length of `work`, and puts them back even when it throws. */
export function withProperties<Target extends object, Result>(
  target: Target,
  values: Partial<Target>,
  work: () => Result,
): Result {
  const before: Partial<Target> = {}
  for (const key in values) before[key] = target[key]
  Object.assign(target, values)
  try {
    return work()
  } finally {
    Object.assign(target, before)
  }
}

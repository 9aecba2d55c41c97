type Method = (...call: never[]) => unknown

/**
 * Puts a function in front of one object's method, and returns the function that takes it out. Where someone else has
 * wrapped it meanwhile, it stays and only passes calls on.
 */
export function intercept<Target extends Record<Name, Method>, Name extends keyof Target>(
  target: Target,
  name: Name,
  handle: (next: Target[Name], ...call: Parameters<Target[Name]>) => ReturnType<Target[Name]>,
): () => void {
  const inner = target[name]
  const wasOwn = Object.hasOwn(target, name)
  const next = inner.bind(target) as Target[Name]
  let isActive = true
  const outer = (...call: Parameters<Target[Name]>): unknown => (isActive ? handle(next, ...call) : next(...call))
  target[name] = outer as unknown as Target[Name]
  return () => {
    isActive = false
    if ((target[name] as unknown) !== outer) return
    if (wasOwn) target[name] = inner
    else delete target[name]
  }
}

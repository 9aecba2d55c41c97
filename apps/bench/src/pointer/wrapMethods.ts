export type Call = (this: unknown, ...args: unknown[]) => unknown

/** Replaces methods until the function that it returns is called. */
export function wrapMethods(target: object, names: readonly string[], wrap: (original: Call) => Call): () => void {
  const methods = target as Record<string, Call>
  const originals = Object.fromEntries(names.map((name) => [name, methods[name]!]))
  for (const name of names) methods[name] = wrap(originals[name]!)
  return () => void Object.assign(target, originals)
}

/** An empty object where the browser has no such class. */
export function prototypeOf(className: string): object {
  return (Reflect.get(window, className) as { prototype: object } | undefined)?.prototype ?? {}
}

const SHOWN = 3

export function causeOf(error: unknown): string {
  const text = (error instanceof Error ? error.message || error.name : String(error)).replace(/^THREE\.\w+: /, '')
  return /[.?!]$/.test(text) ? text : `${text}.`
}

/** Says which file an error is about. */
export async function about<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (cause) {
    throw new Error(`${name}: ${causeOf(cause)}`, { cause })
  }
}

export function listOf(names: readonly string[], labelOf: (name: string) => string = String): string {
  const shown = names
    .slice(0, SHOWN)
    .map((name) => labelOf(name))
    .join(', ')
  return names.length > SHOWN ? `${shown} and ${names.length - SHOWN} more` : shown
}

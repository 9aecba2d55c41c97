const SHOWN = 3

/** How the browsers word a slip in code, as when a loader meets data that it did not expect. */
const ENGINE_ERROR =
  /Cannot (read|set|destructure|convert)|can't (access|convert)|is not (a function|iterable|an object)|Invalid (typed array|array|DataView)|outside the bounds|out of bounds|call stack|too much recursion/i
/** What a browser says of bad JSON quotes the file, which may be markup or binary. */
const JSON_ERROR = /Unexpected (token|end of JSON|non-whitespace)[^]*|JSON\.parse: [^]*|JSON Parse error[^]*/

/** A sentence for the person. `ifUnclear` stands in for an error that only a programmer could read. */
export function causeOf(error: unknown, ifUnclear: string = 'The editor met something that it cannot handle.'): string {
  const text = (error instanceof Error ? error.message || error.name : String(error)).replace(/^THREE\.\w+: /, '')
  if (ENGINE_ERROR.test(text)) return ifUnclear
  const plain = text.replace(JSON_ERROR, 'Its text is damaged, or of another format.')
  return /[.?!]$/.test(plain) ? plain : `${plain}.`
}

/** For an error from reading a file. */
export function faultOf(error: unknown): string {
  return causeOf(error, 'It is damaged: some of its data is missing, or of the wrong kind.')
}

/** The library names a place in a URDF by its tags. `<joint name="elbow"> <limit>` becomes `Joint "elbow", limit`. */
export function urdfInWords(message: string): string {
  const words = message
    .replace(/^Malformed XML:[^]*?line (?:number )?(\d+)[^]*/i, 'Its text is damaged at line $1.')
    .replaceAll('> <', '>, <')
    .replaceAll(/<([\w:.!-]+)(?: name=("[^"]*"))?>/g, (_, tag: string, name?: string) =>
      name ? `${tag} ${name}` : tag,
    )
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** Says which file an error is about. */
export async function about<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (cause) {
    throw new Error(`${name}: ${faultOf(cause)}`, { cause })
  }
}

export function listOf(names: readonly string[], labelOf: (name: string) => string = String): string {
  const shown = names
    .slice(0, SHOWN)
    .map((name) => labelOf(name))
    .join(', ')
  return names.length > SHOWN ? `${shown} and ${names.length - SHOWN} more` : shown
}

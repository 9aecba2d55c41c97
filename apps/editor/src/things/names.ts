/** `name`, or with the first free number if it is taken: "pump (2)". */
export function uniqueName(name: string, taken: readonly string[]): string {
  let unique = name
  for (let count = 2; taken.includes(unique); count++) unique = `${name} (${count})`
  return unique
}

/** The shortest end of `path` that none of the other paths has. */
export function shortPath(path: string, paths: readonly string[]): string {
  const segments = path.split('/')
  for (let count = 1; count < segments.length; count++) {
    const end = segments.slice(-count).join('/')
    if (!paths.some((other) => other !== path && `/${other}`.endsWith(`/${end}`))) return end
  }
  return path
}

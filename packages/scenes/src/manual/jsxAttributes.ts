/** A value as it is written in code. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return /['\\\n]/.test(value) ? JSON.stringify(value) : `'${value}'`
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (typeof value !== 'object' || value === null) return String(value)
  const fields = Object.entries(value).map(
    ([key, field]) => `${/^\w+$/.test(key) ? key : literal(key)}: ${literal(field)}`,
  )
  return `{ ${fields.join(', ')} }`
}

function attribute(name: string, value: unknown): string {
  if (value === true) return name
  // A story's handlers are spies that log to the Actions panel.
  if (typeof value === 'function') return `${name}={console.log}`
  return typeof value === 'string' && !/["&\n]/.test(value) ? `${name}="${value}"` : `${name}={${literal(value)}}`
}

/** Props as they are written in a tag, each after a space. */
export function jsxAttributes(props: object): string {
  return Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${attribute(name, value)}`)
    .join('')
}

import { useState } from 'react'

const textOf = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === 'number' ? String(part) : part)) ?? ''

/** Keeps the identity of small plain data while it stays equal, so that inline arrays do not restart effects. */
export function useByValue<Value>(value: Value): Value {
  const text = textOf(value)
  const [kept, keep] = useState({ text, value })
  if (kept.text === text) return kept.value
  keep({ text, value })
  return value
}

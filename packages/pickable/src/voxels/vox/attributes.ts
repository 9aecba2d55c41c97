import { VoxError } from './VoxError.ts'

/** The attributes of a node, a layer or a keyframe. Their values are text. */
export type Attributes = ReadonlyMap<string, Uint8Array>

const MAX_TEXT = 64

export function wholeNumbers(bytes: Uint8Array, count: number, label: string): number[] {
  const text = String.fromCharCode(...bytes.subarray(0, MAX_TEXT))
  const parts = text.trim().split(/\s+/)
  if (bytes.length > MAX_TEXT || parts.length !== count || !parts.every((part) => /^-?\d{1,10}$/.test(part)))
    throw new VoxError(`The .vox file has a ${label} that cannot be read: ${JSON.stringify(text)}.`)
  return parts.map(Number)
}

export function isSet(attributes: Attributes, flag: '_hidden' | '_loop'): boolean {
  return attributes.get(flag)?.[0] === '1'.charCodeAt(0)
}

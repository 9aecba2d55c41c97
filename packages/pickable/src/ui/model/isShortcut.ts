type Keys = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey'>

/** Whether it is Ctrl or Cmd with this letter. A layout with no Latin letters goes by the key's place. */
export function isShortcut({ key, code, ctrlKey, metaKey, altKey }: Keys, letter: string): boolean {
  if (!(ctrlKey || metaKey) || altKey) return false
  return /^[ -~]+$/.test(key) ? key.toLowerCase() === letter : code === `Key${letter.toUpperCase()}`
}

/** A field hands over what is typed in it when it loses the focus, which a shortcut or a drop does not take. */
export function finishTyping(): void {
  const field = globalThis.document?.activeElement
  if (!field || !(field instanceof HTMLInputElement)) return
  field.blur()
  field.focus({ preventScroll: true })
}

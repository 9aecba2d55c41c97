const ROLES = ['dialog', 'alertdialog', 'menu', 'listbox', 'combobox', 'textbox', 'searchbox']

/** These have a use for Escape while the focus is in them. */
const WITH_FOCUS = [
  'input,textarea,select,dialog,[contenteditable],[popover],[aria-modal=true]',
  '[aria-expanded=true][aria-haspopup]',
  ...ROLES.map((role) => `[role~=${role}]`),
].join()

/** And these wherever it is. One by one, because a browser throws on a selector that it does not know. */
const WHILE_OPEN = ['[role~=alertdialog],[aria-modal=true]', 'dialog:modal', ':popover-open:not([popover=manual])']

function allOf(root: ParentNode, selector: string): Element[] {
  try {
    return [...root.querySelectorAll(selector)]
  } catch {
    return []
  }
}

/** Apps leave closed dialogs in the page. */
function isShown(element: Element): boolean {
  return (
    element.getClientRects().length > 0 &&
    getComputedStyle(element).visibility === 'visible' &&
    !element.closest('[aria-hidden=true],[inert]')
  )
}

/**
 * Whether something other than the view on `element` has a use for this Escape. Ask before the page hears of it, and
 * closes what was open.
 */
export function isEscapeTaken(event: KeyboardEvent, element: HTMLElement): boolean {
  // A key that is held down has had its effect.
  if (event.repeat || event.isComposing) return true
  const page = element.ownerDocument
  if (page.pointerLockElement || page.fullscreenElement) return true
  // Not `closest` or `contains`, which stop at a shadow root.
  const around = new Set<unknown>()
  for (let node: Node | null = element; node; node = node.parentNode ?? (node as ShadowRoot).host) around.add(node)
  const focused = event.composedPath() as Partial<Element>[]
  if (focused.some((node) => node.matches?.(WITH_FOCUS) && !around.has(node))) return true
  return WHILE_OPEN.flatMap((selector) => allOf(page, selector)).some((open) => !around.has(open) && isShown(open))
}

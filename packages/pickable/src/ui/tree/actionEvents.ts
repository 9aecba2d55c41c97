import type { SyntheticEvent } from 'react'

/** Controls that use only Enter and Space, and so can leave the other keys to the tree. */
const BUTTONS = `
  :is(button, a, summary):not([role]),
  input:is([type=button], [type=submit], [type=reset], [type=image], [type=checkbox], [type=color], [type=file]),
  [role=button], [role=link], [role=checkbox], [role=switch]`

/** Widgets whose keys are their own, also while one of their buttons has the focus. */
const WIDGETS = `
  dialog, [popover], [role=dialog], [role=alertdialog], [role=menu], [role=menubar], [role=listbox], [role=radiogroup],
  [role=tablist], [role=toolbar], [role=grid], [role=tree], [role=treegrid]`

/** React bubbles a portal's events to the row that rendered it, though it is elsewhere in the page. */
const isFromPortal = ({ currentTarget, target }: SyntheticEvent): boolean => !currentTarget.contains(target as Node)

/** Whether an event that reached a row or the tree began in what `renderActions` rendered. */
export function isFromActions(event: SyntheticEvent): boolean {
  return isFromPortal(event) || (event.target as Element).closest('.pickable-actions') !== null
}

/** A field is any control among the actions but a plain button. Nothing says which keys it needs, so it gets all. */
export function isField(element: Element | null): boolean {
  const actions = element?.closest('.pickable-actions')
  if (!element || !actions) return false
  return !element.matches(BUTTONS) || actions.contains(element.closest(WIDGETS))
}

/** Whether the tree must leave a key alone: it was pressed in a field or a portal, or a button has acted on it. */
export function isActionsKey(event: SyntheticEvent): boolean {
  return isFromActions(event) && (isFromPortal(event) || event.defaultPrevented || isField(event.target as Element))
}

/** The props, with handlers that skip the actions' events. Stopping those would hide them from the page's listeners. */
export function ignoringActions<Props extends object>(props: Props): Props {
  const entries = Object.entries(props).map(([name, value]) =>
    typeof value === 'function' && name !== 'onFocus'
      ? [name, (event: SyntheticEvent) => isFromActions(event) || value(event)]
      : [name, value],
  )
  return Object.fromEntries(entries) as Props
}

import type { Point } from './navigation.ts'

/** What a screen reader says of the thing in focus. */
export interface Option extends Point {
  label: string
  /** For an item, the label of its Pickable. */
  description: string | undefined
  isSelected: boolean
  /** Counted from 1. */
  place: number
  count: number
}

const RING = {
  outline: '2px solid var(--pickable-focus, #2563eb)',
  // So that it shows on any background.
  boxShadow: 'inset 0 0 0 4px #fff',
}

/**
 * The view's tab stop, which lies over it and lets the pointer through. To a screen reader it is a list of all that
 * shows, though only the option in focus is in the page.
 */
export class ListBox {
  readonly element: HTMLElement
  private readonly over: HTMLElement
  private readonly resizes: ResizeObserver
  private option?: HTMLElement

  /** `over` is the canvas, or the element of a view that shares one. */
  constructor(over: HTMLElement) {
    const element = over.ownerDocument.createElement('div')
    this.element = element
    this.over = over
    element.className = 'pickable-keyboard'
    element.tabIndex = 0
    element.setAttribute('role', 'listbox')
    element.style.cssText = 'position:absolute;z-index:1;contain:strict;pointer-events:none;outline-offset:-2px'
    if (over.tagName === 'CANVAS') over.after(element)
    else over.append(element)
    this.resizes = new ResizeObserver(() => this.fit())
    this.resizes.observe(over)
  }

  bounds(): DOMRect {
    return this.over.getBoundingClientRect()
  }

  setRing(isShown: boolean): void {
    if (isShown) this.fit()
    Object.assign(this.element.style, isShown ? RING : { outline: '', boxShadow: '' })
  }

  /** A screen reader speaks when the active option is another element, so each move makes a new one. */
  moveTo(option: Option): void {
    this.option = this.element.ownerDocument.createElement('div')
    this.option.id = `pickable-option-${Math.random().toString(36).slice(2)}`
    this.option.setAttribute('role', 'option')
    this.update(option)
    this.element.replaceChildren(this.option)
    this.element.setAttribute('aria-activedescendant', this.option.id)
  }

  update({ label, description, isSelected, place, count, x, y }: Option): void {
    const { option } = this
    if (!option) return
    if (option.textContent !== label) option.textContent = label
    const states = { description, selected: isSelected, posinset: place, setsize: count }
    for (const [name, value] of Object.entries(states))
      if (value !== undefined) option.setAttribute(`aria-${name}`, String(value))
    // Where a magnifier goes, and the browser's own menu opens.
    option.style.cssText = `position:absolute;left:${x}px;top:${y}px;width:1px;height:1px;overflow:hidden;opacity:0`
  }

  empty(): void {
    this.option = undefined
    this.element.removeAttribute('aria-activedescendant')
    this.element.replaceChildren()
  }

  remove(): void {
    this.resizes.disconnect()
    this.element.remove()
  }

  /** By margins, from where the page's flow puts it: nothing round it need be positioned. */
  private fit(): void {
    const { element, over } = this
    Object.assign(element.style, { margin: '0', width: `${over.offsetWidth}px`, height: `${over.offsetHeight}px` })
    const [own, wanted] = [element.getBoundingClientRect(), over.getBoundingClientRect()]
    const scale = wanted.width / over.offsetWidth || 1
    element.style.margin = `${(wanted.top - own.top) / scale}px 0 0 ${(wanted.left - own.left) / scale}px`
  }
}

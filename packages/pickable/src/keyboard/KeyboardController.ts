import { warn } from '../core/errors.ts'
import { isEscapeTaken } from '../core/input/isEscapeTaken.ts'
import { pageOf } from '../core/input/PointerContext.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import type { Choice } from './Choice.ts'
import { KeyboardFocus } from './KeyboardFocus.ts'
import type { FocusSources } from './KeyboardFocus.ts'
import { ListBox } from './ListBox.ts'
import { TypedName } from './TypedName.ts'

const MOVES = new Map<string, (focus: KeyboardFocus) => void>([
  ['ArrowLeft', (focus) => focus.step('left')],
  ['ArrowRight', (focus) => focus.step('right')],
  ['ArrowUp', (focus) => focus.step('up')],
  ['ArrowDown', (focus) => focus.step('down')],
  ['Home', (focus) => focus.toEnd('first')],
  ['End', (focus) => focus.toEnd('last')],
  ['PageUp', (focus) => focus.toParent()],
  ['PageDown', (focus) => focus.toBehind()],
])

/** These are pressed on the way to a letter. */
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock', 'Dead']

export interface KeyboardHost extends Pick<FocusSources, 'getLabel'> {
  store: PickingStore
  /** The view's picking layer, if it has one at the moment. */
  layer(): Pick<FocusSources, 'input' | 'picker'> | undefined
}

interface Named {
  id: string
  index: number | undefined
}

function take(event: Event): void {
  event.preventDefault()
  event.stopPropagation()
}

/** Listens to a view's tab stop, and passes its keys to a `KeyboardFocus`, which exists only while it has the focus. */
export class KeyboardController {
  readonly listBox: ListBox
  private readonly host: KeyboardHost
  private readonly name: TypedName
  private active?: { focus: KeyboardFocus; input: FocusSources['input'] }
  /** Where the focus was, and what was selected then. By id, so as to keep nothing that unmounts meanwhile. */
  private last?: { at: Named; selected: Named | undefined }
  private isMenuKeyDown = false

  constructor(over: HTMLElement, host: KeyboardHost) {
    this.host = host
    this.listBox = new ListBox(over)
    const { element } = this.listBox
    this.name = new TypedName(element)
    element.addEventListener('focus', () => this.onFocus())
    element.addEventListener('blur', () => this.onBlur())
    element.addEventListener('keydown', (event) => this.onKey(event))
    element.addEventListener('keyup', () => (this.isMenuKeyDown = false))
    element.addEventListener('contextmenu', (event) => this.onContextMenu(event))
    element.addEventListener('click', (event) => this.onClick(event))
  }

  destroy(): void {
    this.onBlur()
    this.listBox.remove()
  }

  /** Begins anew if the layer has been replaced. */
  private focus(): KeyboardFocus | undefined {
    const layer = this.host.layer()
    if (this.active?.input === layer?.input) return this.active?.focus
    this.leave()
    if (!layer) return undefined
    const { input } = layer
    const focus = new KeyboardFocus({ ...layer, listBox: this.listBox, getLabel: this.host.getLabel }, this.start())
    this.active = { focus, input }
    this.listBox.element.setAttribute('aria-multiselectable', String(input.context.options.multiple !== false))
    return focus
  }

  /** Where the focus was, unless something else has been selected since. */
  private start(): Choice | undefined {
    const { last, host } = this
    const selected = this.selected()
    const isNew = selected && (selected.id !== last?.selected?.id || selected.index !== last.selected.index)
    const wanted = isNew ? selected : last?.at
    const record = wanted && internalsOf(host.store).registry.get(wanted.id)
    return record && { record, index: wanted.index }
  }

  private selected(): Named | undefined {
    const active = this.host.store.getState().selection.at(-1)
    return active && { id: active.id, index: active.activeIndex ?? active.indices?.[0] }
  }

  private leave(): void {
    const at = this.active?.focus.focus
    if (at) this.last = { at: { id: at.record.id, index: at.index }, selected: this.selected() }
    this.active?.focus.leave()
    this.active = undefined
  }

  private onFocus(): void {
    this.listBox.setRing(true)
    if (this.focus()) return
    warn('<KeyboardPicking> needs a <PickingLayer> beside it, in the same <Canvas> or <View>.')
  }

  private onBlur(): void {
    this.listBox.setRing(false)
    this.name.end()
    this.isMenuKeyDown = false
    this.leave()
  }

  private onKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event
    if (event.defaultPrevented || event.isComposing || MODIFIERS.includes(key)) return
    const focus = this.focus()
    if (!focus) return
    // A held key must not run on after it has been let go.
    const isAhead = event.repeat && focus.isBusy
    const typed = this.name.type(event)
    if (typed !== undefined) {
      if (typed && !isAhead) focus.toName(typed)
      return take(event)
    }
    const wasTyping = this.name.end()
    const move = shiftKey || ctrlKey || metaKey || altKey ? undefined : MOVES.get(key)
    if (move) {
      if (!isAhead) move(focus)
      take(event)
    } else if (key === 'Enter' || key === ' ') {
      if (!event.repeat) focus.click(event)
      take(event)
    } else if (key === 'F10' && shiftKey && focus.hasMenu) {
      // On a Mac, the browser makes no `contextmenu` of it.
      if (!event.repeat) focus.contextPick({})
      this.isMenuKeyDown = true
      take(event)
    } else if (key === 'Escape') {
      if (wasTyping) take(event)
      else this.onEscape(event, focus)
    }
  }

  /** Picking layers leave a list's Escape alone. As theirs, this one comes after any use that the app has for it. */
  private onEscape(event: KeyboardEvent, focus: KeyboardFocus): void {
    const { element } = this.listBox
    if (this.active!.input.context.options.clearOnEscape === false || isEscapeTaken(event, element)) return
    const clear = (last: Event): void => void (last === event && !event.defaultPrevented && focus.clearSelection())
    pageOf(element).addEventListener('keydown', clear, { once: true })
  }

  /** The menu key, or a screen reader's command. */
  private onContextMenu(event: MouseEvent): void {
    const focus = this.focus()
    event.stopPropagation()
    if (!focus?.hasMenu) return
    event.preventDefault()
    if (!this.isMenuKeyDown) focus.contextPick(event)
  }

  /** Only a screen reader can click it: the pointer goes through. */
  private onClick(event: MouseEvent): void {
    take(event)
    if (this.active) this.focus()?.click(event)
    else this.listBox.element.focus()
  }
}

import type { ResolvedHit } from '../core/picking/ResolvedHit.ts'
import type { ViewPicker } from '../core/picking/ViewPicker.ts'
import { fromClient } from '../core/ViewFrame.ts'
import { idToRgba } from './idColor.ts'

const STYLE =
  'position:fixed;z-index:2147483647;pointer-events:none;margin:0;padding:6px 10px;border-radius:6px;' +
  'background:#000c;color:#fff;font:12px/1.5 ui-monospace,monospace;white-space:pre;display:none'

function describe(x: number, y: number, found: ResolvedHit | null): string {
  const numericId = found?.owner.numericId ?? 0
  const lines = [`pixel  ${Math.floor(x)}, ${Math.floor(y)}`, `rgba   ${idToRgba(numericId).join(', ')}`]
  if (!found) return [...lines, 'id     0 (nothing)'].join('\n')
  const { id, index, distance, normal } = found.hit
  lines.push(`id     ${numericId} (${id})`)
  if (index !== undefined) lines.push(`index  ${index}`)
  const direction = normal.toArray().map((part) => (Math.abs(part) < 0.005 ? 0 : part).toFixed(2))
  return [...lines, `depth  ${distance.toPrecision(4)}`, `normal ${direction.join(', ')}`].join('\n')
}

/** A label beside the pointer that says what the ID pass has there. */
export class Readout {
  private readonly label: HTMLElement
  private readonly picker: () => ViewPicker | undefined
  private readonly listening = new AbortController()
  private pointer: PointerEvent | null = null
  private reading = false

  constructor(element: HTMLElement, picker: () => ViewPicker | undefined) {
    this.picker = picker
    this.label = element.ownerDocument.createElement('pre')
    this.label.className = 'pickable-readout'
    this.label.style.cssText = STYLE
    element.ownerDocument.body.append(this.label)
    const { signal } = this.listening
    element.addEventListener('pointermove', (event) => this.follow(event), { signal })
    element.addEventListener('pointerleave', () => this.follow(null), { signal })
  }

  async refresh(): Promise<void> {
    const { pointer, label } = this
    const picker = this.picker()
    if (!pointer || !picker || this.reading) return
    this.reading = true
    const aim = fromClient(
      picker.resources.frame(),
      picker.resources.view.renderer.domElement,
      pointer.clientX,
      pointer.clientY,
    )
    label.textContent = await picker.find(...aim).then((found) => describe(...aim, found), String)
    this.reading = false
    if (!this.pointer) return
    label.style.display = 'block'
    const { clientWidth, clientHeight } = label.ownerDocument.documentElement
    label.style.left = `${Math.min(pointer.clientX + 16, clientWidth - label.offsetWidth)}px`
    label.style.top = `${Math.min(pointer.clientY + 16, clientHeight - label.offsetHeight)}px`
    if (this.pointer !== pointer) void this.refresh()
  }

  destroy(): void {
    this.listening.abort()
    this.pointer = null
    this.label.remove()
  }

  private follow(pointer: PointerEvent | null): void {
    this.pointer = pointer
    if (pointer) void this.refresh()
    else this.label.style.display = 'none'
  }
}

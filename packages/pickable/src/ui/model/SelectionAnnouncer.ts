import { findItem, findPickable } from '../../core.ts'
import type { PickingStore, PickSelection } from '../../core.ts'
import { counted, defaultLabel, itemLabel, withoutScope } from './labels.ts'
import type { GetItemLabel, GetLabel } from './labels.ts'

/** A held arrow key or a marquee changes the selection faster than anyone can listen. */
const QUIET_MS = 150
const UNSEEN =
  'position:fixed;top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap'

/** A panel's latest functions. */
interface LabelSource {
  readonly current: { getLabel: GetLabel | undefined; getItemLabel: GetItemLabel | undefined }
}

const ANNOUNCER = Symbol('announcer')

/** The live region carries its announcer, which is how the panels of one store find each other. */
type LiveRegion = HTMLElement & { [ANNOUNCER]?: SelectionAnnouncer }

/** Announces the store's selection until the returned function is called. A page gets one live region for each store. */
export function announceSelection(store: PickingStore, page: Document, panel: LabelSource): () => void {
  const regions = [...page.querySelectorAll<LiveRegion>('.pickable-announcer')]
  const shared = regions.map((region) => region[ANNOUNCER]).find((announcer) => announcer?.store === store)
  return (shared ?? new SelectionAnnouncer(store, page)).attach(panel)
}

/** A live region that lasts until its last panel goes. It is in the body, so that hiding a panel does not silence it. */
class SelectionAnnouncer {
  readonly store: PickingStore
  private readonly panels = new Set<LabelSource>()
  private readonly stop: () => void

  constructor(store: PickingStore, page: Document) {
    this.store = store
    const region: LiveRegion = page.body.appendChild(page.createElement('div'))
    region[ANNOUNCER] = this
    region.className = 'pickable-announcer'
    region.setAttribute('aria-live', 'polite')
    region.style.cssText = UNSEEN
    let timer: ReturnType<typeof setTimeout> | undefined
    const unsubscribe = store.subscribe(({ selection }, before) => {
      if (selection === before.selection) return
      clearTimeout(timer)
      timer = setTimeout(() => region.replaceChildren(this.describe(selection)), QUIET_MS)
    })
    this.stop = () => {
      unsubscribe()
      clearTimeout(timer)
      region.remove()
    }
  }

  attach(panel: LabelSource): () => void {
    this.panels.add(panel)
    return () => {
      this.panels.delete(panel)
      if (this.panels.size === 0) this.stop()
    }
  }

  private describe(selection: PickSelection): string {
    const active = selection.at(-1)
    if (!active) return 'Nothing selected'
    const panels = Array.from(this.panels, (panel) => panel.current)
    const getLabel = panels.find((panel) => panel.getLabel)?.getLabel ?? defaultLabel
    const getItemLabel = panels.find((panel) => panel.getItemLabel)?.getItemLabel
    const info = findPickable(this.store, active.id)
    const { indices } = active
    const label = info ? getLabel(info) : withoutScope(active.id)
    const nameOf = (index: number): string =>
      itemLabel(info, index, findItem(this.store, active.id, index), getItemLabel)
    const items = indices?.length === 1 ? nameOf(indices[0]!) : indices && counted(indices.length, 'item')
    const others = selection.length > 1 ? ` and ${counted(selection.length - 1, 'other')}` : ''
    return `${items ? `${items} of ` : ''}${label}${others} selected`
  }
}

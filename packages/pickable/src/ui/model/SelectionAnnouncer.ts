import type { PickSelection } from '../../core/store/selection.ts'
import { internalsOf } from '../../core/store/store.ts'
import type { PickingStore } from '../../core/store/store.ts'
import { counted, defaultLabel, withoutScope } from './labels.ts'
import type { GetLabel } from './labels.ts'
import { SceneIndex } from './SceneIndex.ts'

/** A held arrow key or a marquee changes the selection faster than anyone can listen. */
const QUIET_MS = 150
const UNSEEN =
  'position:fixed;top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap'

interface Panel {
  readonly current: GetLabel | undefined
}

/** One live region for all of a store's panels. It is in the body, so that hiding a panel does not silence it. */
export class SelectionAnnouncer {
  private readonly store: PickingStore
  private readonly panels = new Set<Panel>()
  private stop: (() => void) | undefined

  constructor(store: PickingStore) {
    this.store = store
  }

  attach(panel: Panel, page: Document): () => void {
    this.panels.add(panel)
    this.stop ??= this.start(page)
    return () => {
      this.panels.delete(panel)
      if (this.panels.size > 0) return
      this.stop?.()
      this.stop = undefined
    }
  }

  private start(page: Document): () => void {
    const region = page.body.appendChild(page.createElement('div'))
    region.className = 'pickable-announcer'
    region.setAttribute('aria-live', 'polite')
    region.style.cssText = UNSEEN
    let timer: ReturnType<typeof setTimeout> | undefined
    const unsubscribe = this.store.subscribe(({ selection }, before) => {
      if (selection === before.selection) return
      clearTimeout(timer)
      timer = setTimeout(() => region.replaceChildren(this.describe(selection)), QUIET_MS)
    })
    return () => {
      unsubscribe()
      clearTimeout(timer)
      region.remove()
    }
  }

  private describe(selection: PickSelection): string {
    const active = selection.at(-1)
    if (!active) return 'Nothing selected'
    const getLabel = Array.from(this.panels).find((panel) => panel.current)?.current ?? defaultLabel
    const info = internalsOf(this.store).service(SceneIndex).read().byId.get(active.id)?.info
    const { indices } = active
    const label = info ? getLabel(info) : withoutScope(active.id)
    const items = indices?.length === 1 ? `Item ${indices[0]}` : indices && counted(indices.length, 'item')
    const others = selection.length > 1 ? ` and ${counted(selection.length - 1, 'other')}` : ''
    return `${items ? `${items} of ` : ''}${label}${others} selected`
  }
}

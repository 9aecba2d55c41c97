import type { ScenePass } from '../backend/RenderList.ts'
import type { Rect } from '../rect.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import type { ViewPicker } from './ViewPicker.ts'
import { ExtendedList } from './ExtendedList.ts'
import type { ExtendedSources, ListOptions } from './ExtendedList.ts'
import { Proxies } from './Proxies.ts'

/** What the extension keeps for one picker. */
export class ViewQueries {
  readonly sources: ExtendedSources
  private readonly picker: ViewPicker

  constructor(picker: ViewPicker, sources: Pick<ExtendedSources, 'shared' | 'looks' | 'checked' | 'verticesIn'>) {
    const { registry, resources } = picker
    const { backend } = resources
    const proxies = new Proxies()
    this.picker = picker
    this.sources = { ...sources, registry, resources, proxies }
    picker.releases.push(
      backend.onContextChange(() => backend.isLost() && proxies.dispose()),
      () => proxies.dispose(),
    )
  }

  list(frame: ViewFrame, window: Rect, options?: ListOptions, passes?: readonly ScenePass[]): ExtendedList {
    return this.picker.guarded(() => new ExtendedList(this.sources, frame, window, options).build(passes))
  }
}

import type { Camera } from 'three'
import type { IdBuffer, IdRequest } from '../../backend/IdBuffer.ts'
import { KeptCamera } from '../../scene/shown/KeptCamera.ts'
import { isIn } from '../../scene/traverse.ts'
import { isStandIn } from '../../standIn.ts'
import { HitSet } from '../HitSet.ts'
import type { PickList } from '../PickList.ts'
import type { PickTarget } from '../PickTarget.ts'
import type { Steps } from '../steps.ts'
import { forEachSelectable } from './area.ts'
import type { Area } from './area.ts'
import { CutOutCandidates } from './CutOutCandidates.ts'
import type { RegionMatches } from './RegionMatches.ts'

/**
 * Finds which of some things have a pixel in a region, where only drawing them can tell: cut-outs, and features that
 * a texture numbers. They may hide each other, so each pass leaves out what the ones before it found.
 */
export class PixelSearch {
  readonly candidates: CutOutCandidates = new CutOutCandidates()
  private readonly list: PickList
  private readonly area: Area
  private readonly matches: RegionMatches
  private readonly cameras: Camera[]
  private readonly targets = new Set<PickTarget>()
  /** Nothing says which features a texture has in the region, so these are drawn until they show no more. */
  private readonly painted = new Set<PickTarget>()
  private readonly seen = new HitSet()

  constructor(list: PickList, area: Area, matches: RegionMatches) {
    this.list = list
    this.area = area
    this.matches = matches
    this.cameras = list.lists.map(({ camera }) => new KeptCamera(camera).frozen()!)
  }

  add(targets: readonly PickTarget[], isPainted: boolean): void {
    for (const target of targets) {
      this.targets.add(target)
      if (isPainted) this.painted.add(target)
    }
  }

  request(): IdRequest {
    const request = this.list.request((target) =>
      target && this.targets.has(target) ? this.seen.omission(target.selects!.record, target.selects!.indexed) : 'all',
    )
    return { ...request, window: this.area.window }
  }

  /** Takes the result of `request`, once the candidates have been added, and reads on until none is left. */
  *finish(first: IdBuffer): Steps<void> {
    const { candidates, matches, targets, painted } = this
    for (let buffer = first; ;) {
      const hasNew = this.markSeen(buffer)
      candidates.settle(buffer, this.area)
      for (const target of targets)
        if (!painted.has(target) && !candidates.has(matches.marksOf(target.selects!))) targets.delete(target)
      if (!hasNew || targets.size === 0) return candidates.accept()
      buffer = (yield [this.laterRequest()])[0]!
    }
  }

  /** For the view as it was at the call, without what has unmounted since. */
  private laterRequest(): IdRequest {
    const request = this.request()
    const lists = request.lists.map((one, at) => {
      const objects = one.objects.filter(({ object }) => isStandIn(object) || isIn(object, one.scene))
      return { ...one, camera: this.cameras[at]!, objects }
    })
    return { ...request, lists }
  }

  /** True if anything is new. */
  private markSeen(buffer: IdBuffer): boolean {
    let hasNew = false
    forEachSelectable(buffer, this.list, this.area, (selects, index) => {
      if (this.seen.add(selects.record, index)) hasNew = true
      this.matches.marksOf(selects).mark(index ?? 0, true)
    })
    return hasNew
  }
}

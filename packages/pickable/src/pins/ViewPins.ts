import type { Object3D } from 'three'
import { UnmountedError } from '../core/errors.ts'
import type { PickingError } from '../core/errors.ts'
import { findVisiblePoints } from '../core/picking/findVisiblePoints.ts'
import { ViewPicker } from '../core/picking/ViewPicker.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import type { Registry } from '../core/store/registry.ts'
import { shownRootOf } from './AnchorTracker.ts'
import { isPin } from './ownObjects.ts'
import type { PinGroup } from './PinGroup.ts'

/** `'gone'` when the pin's part is not drawn, and `'covered'` when the point is behind something or out of the view. */
export type PinState = 'gone' | 'covered' | 'visible'

/** What the pins need of whatever draws the view. */
export interface FrameLoop {
  requestFrame(): void
  /** Calls `job` after each frame's renders, until the result is called. */
  afterFrames(job: () => void): () => void
}

function isInPin(object: Object3D | null): boolean {
  return object !== null && (isPin(object) || isInPin(object.parent))
}

/** The pins of one view. After each frame, one read tells all of them whether they can be seen. */
export class ViewPins {
  private readonly resources: ViewResources
  private readonly pins = new Map<PinGroup, (state: PinState) => void>()
  private picker: ViewPicker | undefined
  private undo: (() => void)[] = []
  /** The count of renders at the last read. */
  private readAt = 0
  private isReading = false
  private hasFailed = false

  constructor(resources: ViewResources) {
    this.resources = resources
  }

  /** `report` is called after each read. Returns the function that removes the pin. */
  add(pin: PinGroup, report: (state: PinState) => void, registry: Registry, loop: FrameLoop): () => void {
    if (this.pins.size === 0) this.start(registry, loop)
    this.pins.set(pin, report)
    return () => {
      this.pins.delete(pin)
      if (this.pins.size > 0) return
      this.picker = undefined
      for (const undo of this.undo.splice(0)) undo()
    }
  }

  private start(registry: Registry, { afterFrames, requestFrame }: FrameLoop): void {
    const { resources, pins } = this
    const picker = (this.picker = new ViewPicker(registry, resources))
    this.readAt = resources.renders.count
    this.undo = [
      afterFrames(() => void this.read()),
      // A Pickable that only changes its id draws no frame.
      registry.subscribe(() => [...pins.keys()].some(({ tracker }) => tracker?.isStale) && requestFrame()),
      resources.backend.onContextChange(() => resources.backend.isLost() || requestFrame()),
      () => picker.dispose(),
    ]
  }

  /** Frames that are drawn while the GPU is busy with a read share the next one. */
  private async read(): Promise<void> {
    const { picker, resources } = this
    if (!picker || this.isReading || this.readAt === resources.renders.count) return
    this.readAt = resources.renders.count
    this.isReading = true
    try {
      await this.tellAll(picker)
      this.hasFailed = false
    } catch (error) {
      const passes = error instanceof UnmountedError || (error as PickingError).code === 'context-lost'
      if (!passes && !this.hasFailed) console.error('react-three-pickable: Pins could not be checked.', error)
      this.hasFailed ||= !passes
    }
    this.isReading = false
    return this.read()
  }

  private async tellAll(picker: ViewPicker): Promise<void> {
    const layers = this.resources.view.layers()
    const placed = [...this.pins].flatMap(([pin, report]) => {
      const { partScene, point, tracker } = pin
      const scene = layers.find((layer) => layer.scene === partScene)?.scene
      if (scene && shownRootOf(pin)) return { pin, tracker, scene, point }
      report('gone')
      return []
    })
    const options = { asShown: true, seesThrough: isInPin }
    const visible = await picker.run(findVisiblePoints(picker, picker.frame(), placed, options))
    placed.forEach(({ pin, tracker }, at) => {
      // Meanwhile it may have got another anchor, or lost its part.
      if (pin.tracker === tracker) this.pins.get(pin)?.(!pin.partScene ? 'gone' : visible[at] ? 'visible' : 'covered')
    })
  }
}

export const viewPinsOf = (resources: ViewResources): ViewPins => new ViewPins(resources)

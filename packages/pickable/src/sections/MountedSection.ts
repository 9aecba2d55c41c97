import { Color } from 'three'
import type { ArrayCamera, Camera, ColorRepresentation, Object3D, Plane, Scene } from 'three'
import type { Cut } from '../core/backend/Cut.ts'
import type { ScenePass } from '../core/backend/RenderList.ts'
import type { Cap } from '../core/caps.ts'
import type { Drawable } from '../core/drawables.ts'
import { StoreAppearances } from '../core/highlight/appearance/Appearances.ts'
import type { MountedAppearance } from '../core/highlight/appearance/Appearances.ts'
import type { AppearanceOptions } from '../core/highlight/appearance/rule.ts'
import { sameStamp } from '../core/scene/culling/Memo.ts'
import { updateBranch } from '../core/scene/culling/SceneCuller.ts'
import { KeptCamera } from '../core/scene/shown/KeptCamera.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import { watchScene } from '../core/scene/watchScene.ts'
import type { SceneWatch } from '../core/scene/watchScene.ts'
import { describeValue } from '../core/store/checkEntries.ts'
import { internalsOf } from '../core/store/store.ts'
import type { PickingStore } from '../core/store/store.ts'
import { topOf } from '../core/topOf.ts'
import { Caps } from './Caps.ts'
import { Solids } from './Solids.ts'

const MOST_OWN_PLANES = 6

export interface SectionOptions {
  /** One to six planes in world space. As in three, the negative side of each is cut away. They may move in place. */
  plane: Plane | readonly Plane[]
  /** What to cut, including nested Pickables. @default 'all' */
  of?: AppearanceOptions['of']
  /** What to leave whole, including nested Pickables, even though `of` covers it. */
  except?: AppearanceOptions['except']
  /** Closes the solids that are cut: in their own colours, in this colour, or with `false` not at all. @default true */
  caps?: boolean | ColorRepresentation
}

const isUsable = ({ normal, constant }: Plane): boolean => Number.isFinite(constant / normal.length() + normal.length())

function checkPlanes(given: SectionOptions['plane']): readonly Plane[] {
  const planes = [given].flat()
  if (planes.length > MOST_OWN_PLANES)
    throw new RangeError(`A Section takes at most ${MOST_OWN_PLANES} planes, not ${planes.length}.`)
  for (const plane of planes) {
    if (!plane?.isPlane)
      throw new TypeError(
        `A Section's "plane" is a THREE.Plane or a list of them, but it has ${typeof plane === 'object' && plane ? 'another object' : describeValue(plane)}.`,
      )
    if (!isUsable(plane))
      throw new RangeError(
        `A Section's plane needs a normal and a finite constant, not (${plane.normal.toArray().join(', ')}) and ${plane.constant}.`,
      )
  }
  return planes
}

/** One `<Section>`: its rule among the Appearances, its planes from frame to frame, and its caps. */
export class MountedSection implements Cut {
  shown: readonly Plane[] = []

  private readonly group: Object3D
  private readonly resources: ViewResources
  private readonly requestFrame: () => void
  private readonly rule: MountedAppearance
  private readonly solids: Solids
  private readonly caps: Caps
  private readonly stopListening: () => void
  private given: readonly Plane[] = []
  private latest: readonly Plane[] = []
  /** `undefined` for the solids' own colours. */
  private color: Color | undefined
  private hasCaps = false
  private watched: { scene: Object3D; watch: SceneWatch } | undefined

  /** `group` is the Section's own, and holds the caps. */
  constructor(store: PickingStore, resources: ViewResources, group: Object3D, requestFrame: () => void) {
    const { registry, service } = internalsOf(store)
    this.group = group
    this.resources = resources
    this.requestFrame = requestFrame
    this.rule = service(StoreAppearances).of(resources).add(group, resources, requestFrame)
    this.solids = new Solids({ cut: this, resources, registry }, requestFrame)
    this.caps = new Caps(group)
    // What was on the GPU is dead, and freeing it after the context has come back would be an error.
    this.stopListening = resources.backend.onContextChange(() => resources.backend.isLost() && this.caps.dispose())
  }

  update({ plane, of = 'all', except, caps = true }: SectionOptions): void {
    const color = typeof caps === 'boolean' ? undefined : new Color(caps)
    const looksSame =
      this.hasCaps === (caps !== false) && (color && this.color ? color.equals(this.color) : color === this.color)
    this.given = checkPlanes(plane)
    Object.assign(this, { color, hasCaps: caps !== false })
    this.rule.update({ of, except, cut: this })
    this.watch()
    if (!looksSame || this.current() !== this.shown) this.requestFrame()
  }

  /** Hooks into the scene. Call before each frame, since the app may have replaced the hook. */
  watch(): void {
    const scene = topOf(this.group) as Scene
    if (this.watched?.scene === scene) return void this.watched.watch.renew()
    this.watched?.watch.stop()
    const onBeforeRender = (renderer: unknown, camera: Camera): void => {
      if (renderer === this.resources.view.renderer) this.beforeRender(scene, camera)
    }
    this.watched = { scene, watch: watchScene(scene, { onBeforeRender }) }
  }

  /** A plane that has not moved stays the same object, and so keeps its caps. One that has broken cuts nothing. */
  current(): readonly Plane[] {
    const { latest } = this
    const planes = this.given.filter(isUsable).map((plane) => {
      const unit = plane.clone().normalize()
      return latest.find((known) => known.equals(unit)) ?? unit
    })
    return sameStamp(planes, latest) ? latest : (this.latest = planes)
  }

  capsOf(solid: Drawable): readonly Cap[] {
    return this.caps.of(solid)
  }

  catchUp(scene: Object3D): void {
    if (scene !== this.watched?.scene || !this.hasCaps) return
    updateBranch(scene, scene)
    const { camera } = this.resources.view.layers()[0]!
    camera.updateWorldMatrix(true, false)
    if (this.updateCaps(scene as Scene, camera, true)) this.requestFrame()
  }

  dispose(): void {
    this.watched?.watch.stop()
    this.stopListening()
    this.solids.dispose()
    this.caps.dispose()
    this.rule.remove()
  }

  private beforeRender(scene: Scene, camera: Camera): void {
    // A shadow on WebGPU is a render of its own, inside the one that these are for.
    if (scene.overrideMaterial && 'isShadowPassMaterial' in scene.overrideMaterial) return
    const hasMoved = this.shown !== this.current()
    this.shown = this.latest
    if (this.updateCaps(scene, camera, false) || hasMoved) this.rule.redrawShadows()
  }

  private updateCaps(scene: Scene, from: Camera, finishes: boolean): boolean {
    const { solids, resources } = this
    const planes = this.hasCaps ? this.current() : []
    // A copy, so that what is drawn to read a shader's vertices is not taken for a part of the frame.
    const camera = new KeptCamera((from as ArrayCamera).cameras?.[0] ?? from).frozen()!
    const { viewport } = resources.backend.drawingBuffer()
    const pass: ScenePass = { scene, camera, viewport, scissor: viewport, clears: 'all', stencil: false }
    resources.backend.shaderRevision()
    solids.update(pass, planes, finishes)
    return this.caps.show(new Map(planes.map((plane) => [plane, solids.facesIn(plane)])), this.color)
  }
}

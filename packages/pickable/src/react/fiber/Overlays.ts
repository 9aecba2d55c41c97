import type { RootState, RootStore } from '@react-three/fiber'
import type { Camera, Scene } from 'three'
import type { SceneLayer } from '../../core/view.ts'
import { watchScene } from '../../core/scene/watchScene.ts'
import type { SceneWatch } from '../../core/scene/watchScene.ts'
import { enclosingRoot, trackedElementOf } from './roots.ts'

interface Sighting {
  watch: SceneWatch
  /** Its last render; `null` before the first. */
  last: { onScreen: boolean; camera: Camera } | null
}

/** Finds the scenes that are drawn over a view, as drei's `<Hud>` is: portals that render by themselves, to the screen. */
export class Overlays {
  private readonly root: RootStore
  private readonly sightings = new Map<Scene, Sighting>()

  constructor(root: RootStore) {
    this.root = root
  }

  /** In the order in which they are drawn. */
  layers(): SceneLayer[] {
    const basePriority = this.root.getState().events.priority
    return this.candidates().flatMap(({ scene, camera, events }) => {
      const last = this.sightings.get(scene)?.last
      // Until it has been seen, a portal that takes pointer events first is taken to be in front.
      if (!last) return events.priority > basePriority ? [{ scene, camera }] : []
      return last.onScreen ? [{ scene, camera: last.camera }] : []
    })
  }

  /** Call before each frame. */
  watch(): void {
    const scenes = this.candidates().map(({ scene }) => scene)
    for (const [scene, { watch }] of this.sightings)
      if (!scenes.includes(scene) && this.sightings.delete(scene)) watch.stop()
    for (const scene of scenes) {
      if (this.sightings.has(scene)) continue
      const onAfterRender = (_: unknown, camera: Camera): void => {
        sighting.last = { onScreen: this.root.getState().gl.getRenderTarget() === null, camera }
      }
      const sighting: Sighting = { last: null, watch: watchScene(scene, { onAfterRender }) }
      this.sightings.set(scene, sighting)
    }
  }

  stop(): void {
    for (const { watch } of this.sightings.values()) watch.stop()
    this.sightings.clear()
  }

  private candidates(): RootState[] {
    const { internal, scene: base } = this.root.getState()
    const found: RootState[] = []
    // Subscribers are sorted by priority, and only those above 0 render.
    for (let at = internal.subscribers.length - 1; (internal.subscribers[at]?.priority ?? 0) > 0; at--) {
      const { store } = internal.subscribers[at]!
      const state = store.getState()
      const { scene } = state
      if (scene === base || !scene.isScene || scene.parent || found.some((other) => other.scene === scene)) continue
      if (enclosingRoot(store, (outer) => trackedElementOf(outer) !== null) === this.root) found.unshift(state)
    }
    return found
  }
}

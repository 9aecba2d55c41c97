import type { RootState, RootStore } from '@react-three/fiber'
import type { Camera, Scene } from 'three'
import { watchScene } from '../../core/scene/watchScene.ts'
import type { SceneWatch } from '../../core/scene/watchScene.ts'
import { isScreen } from '../../core/view.ts'
import type { SceneLayer } from '../../core/view.ts'
import { enclosingRoot, trackedElementOf } from './roots.ts'
import { renderingStores } from './versions.ts'

interface Sighting extends SceneWatch {
  /** That of the scene's last render, or `false` if that was not to the screen. */
  camera?: Camera | false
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
    return [...this.candidates()].flatMap(([scene, state]) => {
      // Until it has been seen, a portal that takes pointer events first is taken to be in front.
      const camera =
        this.sightings.get(scene)?.camera ??
        (state.events.priority > this.root.getState().events.priority && state.camera)
      return camera ? { scene, camera } : []
    })
  }

  /** Call before each frame. It stops watching all but these scenes. */
  watch(scenes = this.candidates()): void {
    for (const [scene, sighting] of this.sightings) {
      if (scenes.has(scene)) continue
      sighting.stop()
      this.sightings.delete(scene)
    }
    for (const [scene] of scenes) {
      if (this.sightings.has(scene)) continue
      const onAfterRender = (_: unknown, camera: Camera): void => {
        sighting.camera = isScreen(this.root.getState().gl.getRenderTarget()) && camera
      }
      const sighting: Sighting = watchScene(scene, { onAfterRender })
      this.sightings.set(scene, sighting)
    }
  }

  private candidates(): Map<Scene, RootState> {
    const found = new Map<Scene, RootState>()
    for (const store of renderingStores(this.root)) {
      const state = store.getState()
      const { scene } = state
      if (scene === this.root.getState().scene || !scene.isScene || scene.parent) continue
      if (enclosingRoot(store, trackedElementOf) === this.root) found.set(scene, state)
    }
    return found
  }
}

import { GPUPicker } from '@babylonjs/core/Collisions/gpuPicker.js'
import { Engine } from '@babylonjs/core/Engines/engine.js'
import { Scene } from '@babylonjs/core/scene.js'
import '@babylonjs/core/Materials/standardMaterial.js'
import { HEIGHT, WIDTH } from '../gpu.ts'
import { nextTask } from '../timing.ts'
import { mirrorScene } from './babylonScene.ts'
import { MISS } from './Method.ts'
import type { Method, Setting } from './Method.ts'

const PATIENCE = 20_000

export function babylonPicker(setting: Setting, moves: boolean): Method {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT })
  const engine = new Engine(canvas, false, { powerPreference: 'high-performance', loseContextOnDispose: true })
  engine.setSize(WIDTH, HEIGHT)
  const scene = new Scene(engine)
  const mirrored = mirrorScene(setting, scene)
  const picker = new GPUPicker()
  picker.setPickingList(mirrored.map(({ mesh }) => mesh))

  const follow = (): void => {
    for (const each of mirrored) each.follow()
    for (const skeleton of scene.skeletons) skeleton.prepare(true)
  }
  follow()

  return {
    prepare: moves ? follow : undefined,
    async pick(x, y) {
      scene.incrementRenderId()
      let settled = false
      const pending = picker.pickAsync(x, y).finally(() => (settled = true))
      // A pick normally waits for the next frame. Drawing its target alone leaves the visible frame off the clock.
      for (const end = performance.now() + PATIENCE; !settled; await nextTask()) {
        if (performance.now() > end) throw new Error("Babylon's GPUPicker gave no answer.")
        scene.updateTransformMatrix()
        for (const target of scene.customRenderTargets.slice()) target.render()
        // The picker checks on its compiling shaders when it hears of a frame.
        scene.onAfterRenderObservable.notifyObservers(scene)
      }
      const hit = await pending
      return hit ? hit.mesh.metadata + (hit.thinInstanceIndex ?? 0) : MISS
    },
    dispose: () => engine.dispose(),
  }
}

import { EffectComposer, EffectPass, OutlineEffect, RenderPass } from 'postprocessing'
import { Vector2 } from 'three'
import type { Object3D } from 'three'
import { EffectComposer as ThreeComposer } from 'three/addons/postprocessing/EffectComposer.js'
import { OutlinePass } from 'three/addons/postprocessing/OutlinePass.js'
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js'
import { RenderPass as ThreeRenderPass } from 'three/addons/postprocessing/RenderPass.js'
import type { FiberStage } from '../fiberStage.tsx'
import { HEIGHT, waitForGpu, WIDTH } from '../gpu.ts'

/** Returns the function that draws a frame with it. */
export function postprocessingOutline({ renderer, scene, camera }: FiberStage, selected: Object3D[]): () => void {
  const composer = new EffectComposer(renderer)
  const effect = new OutlineEffect(scene, camera)
  effect.selection.set(selected)
  composer.addPass(new RenderPass(scene, camera))
  composer.addPass(new EffectPass(camera, effect))
  // This composer wants clearing off, and the other frames want it on.
  renderer.autoClear = true
  return () => {
    renderer.autoClear = false
    composer.render(0)
    renderer.autoClear = true
    waitForGpu(renderer)
  }
}

export function threeOutline({ renderer, scene, camera }: FiberStage, selected: Object3D[]): () => void {
  const composer = new ThreeComposer(renderer)
  composer.addPass(new ThreeRenderPass(scene, camera))
  composer.addPass(new OutlinePass(new Vector2(WIDTH, HEIGHT), scene, camera, selected))
  composer.addPass(new OutputPass())
  return () => {
    composer.render(0)
    waitForGpu(renderer)
  }
}

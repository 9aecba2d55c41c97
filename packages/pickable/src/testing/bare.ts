import { createPickingStore, registerPickable } from 'react-three-pickable/core'
import { PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { expect, onTestFinished } from 'vitest'
import { ViewBackends } from '../backends/ViewBackends.ts'
import { publicPicker } from '../core/picking/publicPicker.ts'
import { ViewPicker } from '../core/picking/ViewPicker.ts'
import { internalsOf } from '../core/store/store.ts'

/** A renderer and a scene with no React. The test fails if it leaves a WebGL error behind. */
export function bareStage({
  width = 160,
  height = 120,
  camera = new PerspectiveCamera(50, width / height, 0.1, 100),
} = {}) {
  const renderer = new WebGLRenderer()
  renderer.setSize(width, height)
  renderer.info.autoReset = false
  camera.position.z = 12
  const scene = new Scene()
  const store = createPickingStore()
  const { registry, service } = internalsOf(store)
  const pickers = []
  onTestFinished(() => {
    for (const picker of pickers) picker.dispose()
    expect(renderer.getContext().getError(), 'WebGL error').toBe(0)
    renderer.dispose()
    renderer.forceContextLoss()
  })
  return {
    renderer,
    scene,
    camera,
    store,
    add(id, object, parent = scene) {
      parent.add(object)
      registerPickable(store, object, { id, indexed: true })
      return object
    },
    /** Each has a backend and culling data of its own. */
    picker({ culls = true } = {}) {
      const picker = new ViewPicker(
        registry,
        service(ViewBackends).resourcesOf({ renderer, layers: () => [{ scene, camera }] }),
      )
      picker.resources.culler.bounds.culls = culls
      pickers.push(picker)
      return Object.assign(
        picker,
        publicPicker(() => picker),
      )
    },
    /** What `work` submits to the GPU. */
    submitted(work) {
      renderer.info.reset()
      work()
      return { ...renderer.info.render }
    },
  }
}

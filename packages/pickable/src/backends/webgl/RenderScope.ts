import { Scene } from 'three'
import type { Camera, Light, Material, Object3D, WebGLRenderer } from 'three'
import type { Drawable } from '../../core/drawables.ts'
import type { SceneLayer } from '../../core/view.ts'
import { standIn } from '../../core/standIn.ts'
import { withProperties } from '../shared/withProperties.ts'

const ON_EVERY_LAYER = { test: (): boolean => true }

/** Makes three upload the object's buffers and pose its skeleton, without drawing it. */
function uploaderFor(object: Drawable): Object3D {
  return standIn(object, {
    visible: true,
    layers: ON_EVERY_LAYER,
    frustumCulled: false,
    children: [],
    material: { visible: false },
    addEventListener: object.addEventListener.bind(object),
  })
}

/**
 * `renderBufferDirect` works only while three is inside a render. This renders a private scene that draws nothing,
 * and calls back from inside it, so the app's objects are drawn without being moved or changed.
 */
export class RenderScope {
  private readonly scene = new Scene()

  constructor() {
    this.scene.matrixWorldAutoUpdate = false
  }

  /** Starts compiling the program that `material` would draw `object` with, and does not wait for it. */
  compile(
    renderer: WebGLRenderer,
    object: Drawable,
    material: Material,
    list: SceneLayer & { lights: readonly Light[] },
  ): void {
    const { scene } = this
    scene.children = [standIn(object, { material, children: [] })]
    try {
      const lit = standIn(list.scene, {
        traverseVisible: (visit: (light: Light) => void) => list.lights.forEach(visit),
      })
      renderer.compile(scene, list.camera, lit)
    } finally {
      scene.children = []
    }
  }

  /** A render target must be bound: a render to the canvas would run the renderer's own output pass. */
  run(
    renderer: WebGLRenderer,
    camera: Camera,
    list: { objects: readonly Drawable[]; lights: readonly Light[] },
    draw: () => void,
  ): void {
    const { scene } = this
    const thrown: unknown[] = []
    scene.children = [...list.lights.map((light) => standIn(light, { children: [] })), ...list.objects.map(uploaderFor)]
    scene.onAfterRender = () => {
      // An exception passing through three would leave its render stacks unbalanced.
      try {
        draw()
      } catch (error) {
        thrown.push(error)
      }
      const { buffers } = renderer.state
      buffers.depth.setTest(true)
      buffers.depth.setMask(true)
      buffers.color.setMask(true)
      renderer.state.setPolygonOffset(false)
    }
    // Before r188, three skips the upload of anything that the last frame's shadow pass saw, unless this moves on.
    renderer.info.render.frame++
    try {
      withProperties(renderer, { autoClear: false, sortObjects: false }, () =>
        withProperties(renderer.xr, { enabled: false }, () =>
          withProperties(renderer.shadowMap, { autoUpdate: false, needsUpdate: false }, () =>
            renderer.render(scene, camera),
          ),
        ),
      )
    } finally {
      scene.children = []
      scene.onAfterRender = Scene.prototype.onAfterRender
    }
    if (thrown.length > 0) throw thrown[0]
  }
}

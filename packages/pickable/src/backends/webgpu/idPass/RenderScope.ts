import { NoBlending, PlaneGeometry, Scene } from 'three'
import type { Camera } from 'three'
import { Mesh, NodeMaterial, TSL } from 'three/webgpu'
import type { WebGPURenderer } from 'three/webgpu'
import type { Rect } from '../../../core/rect.ts'
import { withProperties } from '../../shared/withProperties.ts'
import type { ClippingContext } from '../internals.ts'
import type { WindowTarget } from '../WindowTarget.ts'

const { positionGeometry, uvec4, vec4 } = TSL

/** Where one render draws, in the canvas's pixels from its top left. It always starts with a clear depth and stencil. */
export interface ScopeArea {
  viewport: Rect
  scissor: Rect
  clearsIds: boolean
}

/**
 * Objects can be drawn only while three is inside a render. This renders a private scene of one quad, and calls back
 * when three comes to that, so the app's objects are drawn without being moved or changed.
 */
export class RenderScope {
  private readonly renderer: WebGPURenderer
  private readonly scene = new Scene()
  /** The quad clears the ids. WebGPU's own clear ignores the scissor, and the fallback's cannot take integers. */
  private readonly eraser = new Mesh(new PlaneGeometry(2, 2), new NodeMaterial())

  constructor(renderer: WebGPURenderer) {
    this.renderer = renderer
    const { material } = this.eraser
    material.setValues({ depthTest: false, depthWrite: false, fog: false, blending: NoBlending })
    material.vertexNode = vec4(positionGeometry.xy, 0.5, 1)
    material.fragmentNode = uvec4(0)
    this.eraser.frustumCulled = false
    this.eraser.layers.test = () => true
    this.scene.add(this.eraser)
  }

  /** Call it inside `withPlainRenderer`. */
  run(window: WindowTarget, area: ScopeArea, camera: Camera, draw: (clipping: ClippingContext) => void): void {
    const { renderer } = this
    const { target } = window
    const thrown: unknown[] = []
    const [viewport, scissor] = [window.viewportFor(area.viewport), window.placed(area.scissor)]
    target.viewport.set(viewport.x, viewport.y, viewport.width, viewport.height)
    target.scissor.set(scissor.x, scissor.y, scissor.width, scissor.height)
    target.scissorTest = true
    renderer.setRenderTarget(target)
    renderer.setRenderObjectFunction((...call) => {
      // Building a material may render something of three's own.
      if (call[0] !== this.eraser || area.clearsIds) renderer.renderObject(...call)
      if (call[0] !== this.eraser) return
      // An exception passing through three would leave its render unfinished.
      try {
        draw(call[7] as unknown as ClippingContext)
      } catch (error) {
        thrown.push(error)
      }
    })
    try {
      withProperties(renderer, { autoClear: true }, () => renderer.render(this.scene, camera))
    } finally {
      renderer.setRenderObjectFunction(null)
    }
    if (thrown.length > 0) throw thrown[0]
  }

  dispose(): void {
    this.eraser.material.dispose()
    this.eraser.geometry.dispose()
  }
}

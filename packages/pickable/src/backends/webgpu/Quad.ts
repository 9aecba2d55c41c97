import {
  CustomBlending,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OrthographicCamera,
  PlaneGeometry,
  Vector2,
  Vector4,
} from 'three'
import type { RenderTarget } from 'three'
import { Mesh, NodeMaterial, TSL } from 'three/webgpu'
import type { Node, WebGPURenderer } from 'three/webgpu'
import type { Rect } from '../../core/rect.ts'
import { onFinishedScreen, screenSizeOf } from './screen.ts'

const { positionGeometry, uniform, vec4 } = TSL

/** Draws materials over rectangles of a target or of the canvas. Use it inside `withPlainRenderer`. */
export class Quad {
  // Flagged as three's own is, so that it is drawn onto the canvas itself and not into a multisampled copy.
  private readonly mesh = Object.assign(new Mesh(new PlaneGeometry(2, 2)), { isQuadMesh: true, frustumCulled: false })
  private readonly camera = new OrthographicCamera()
  /** The rectangle's centre and half its size, in normalised coordinates. */
  private readonly place = uniform(new Vector4())
  private readonly materials: NodeMaterial[] = []

  /** A material that gives each pixel this colour: in place of what is there, or premultiplied and over it. */
  material(color: Node, blending: 'replace' | 'over' = 'replace'): NodeMaterial {
    const material = new NodeMaterial()
    material.setValues({ depthTest: false, depthWrite: false, fog: false })
    material.vertexNode = vec4(positionGeometry.xy.mul(this.place.zw).add(this.place.xy), 0, 1)
    material.fragmentNode = color
    material.blending = blending === 'over' ? CustomBlending : NoBlending
    material.blendSrc = OneFactor
    material.blendDst = OneMinusSrcAlphaFactor
    this.materials.push(material)
    return material
  }

  /** `rect` is in the destination's pixels, from its top left. `before` and `after` run while that is being drawn to. */
  draw(
    renderer: WebGPURenderer,
    material: NodeMaterial,
    destination: RenderTarget | null,
    rect: Rect,
    before: () => void = () => {},
    after: () => void = () => {},
  ): void {
    const { width, height } = destination ?? screenSizeOf(renderer)
    const [across, down] = [(2 * rect.x + rect.width) / width, (2 * rect.y + rect.height) / height]
    this.place.value.set(across - 1, 1 - down, rect.width / width, rect.height / height)
    if (!destination) {
      const size = renderer.getSize(new Vector2())
      renderer.setViewport(0, 0, size.x, size.y)
      renderer.setScissorTest(false)
    }
    Object.assign(this.mesh, { material, onBeforeRender: before, onAfterRender: after })
    renderer.setRenderTarget(destination)
    onFinishedScreen(renderer, () => renderer.render(this.mesh, this.camera))
  }

  /** Frees what is on the GPU. Its materials can still be used. */
  dispose(): void {
    for (const material of this.materials) material.dispose()
    this.mesh.geometry.dispose()
  }
}

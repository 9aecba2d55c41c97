import {
  BufferGeometry,
  CustomBlending,
  Float32BufferAttribute,
  Mesh,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  OrthographicCamera,
  Scene,
  ShaderMaterial,
  Vector4,
  WebGLRenderTarget,
} from 'three'
import type { GeometryGroup, IUniform, Material, ShaderMaterialParameters, WebGLRenderer } from 'three'
import { RenderScope } from './RenderScope.ts'
import { programOf } from './rendererInternals.ts'
import type { Program } from './rendererInternals.ts'
import type { Rect } from '../../core/rect.ts'
import type { ViewFrame } from '../../core/ViewFrame.ts'

/** A material that runs its fragment shader once for every pixel that is bound. */
export function pixelMaterial(
  fragmentShader: string,
  uniforms: Record<string, IUniform>,
  more: ShaderMaterialParameters = {},
): ShaderMaterial {
  const vertexShader = 'varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position.xy, 0.5, 1.0); }'
  const state = { depthTest: false, depthWrite: false, blending: NoBlending, toneMapped: false }
  // The app may have asked its renderer for less, which cannot hold an id or a depth on a phone.
  return new ShaderMaterial({ vertexShader, fragmentShader, uniforms, precision: 'highp', ...state, ...more })
}

/** Lays a premultiplied colour over what is there. */
export const OVER: Readonly<ShaderMaterialParameters> = {
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
}

export function withUniforms(material: ShaderMaterial, values: Record<string, unknown>): ShaderMaterial {
  for (const [name, value] of Object.entries(values)) (material.uniforms[name] ??= { value }).value = value
  return material
}

const asVector = ({ x, y, width, height }: Rect): Vector4 => new Vector4(x, y, width, height)

/** Where to draw, in the destination's pixels. */
export interface Placement {
  viewport: Rect
  scissor: Rect
}

/** The canvas pixel at a destination's bottom left. A target of the effect chain holds only the view. */
export function originOf(destination: object | null, { viewport }: ViewFrame): [x: number, y: number] {
  return destination ? [viewport.x, viewport.y] : [0, 0]
}

/** What to bind to paint on the screen: `null` for the canvas, or else a WebXR session's image. */
export function screenOf({ buffer }: ViewFrame): WebGLRenderTarget | null {
  return (buffer.session?.target as WebGLRenderTarget | undefined) ?? null
}

/** Draws a material over a whole target or a part of the canvas, untouched by tone mapping. */
export class Quad {
  private readonly mesh = new Mesh(new BufferGeometry())
  private readonly camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1)
  private readonly scope = new RenderScope()
  private readonly idleTarget = new WebGLRenderTarget(1, 1, { depthBuffer: false })

  constructor() {
    this.mesh.geometry.setAttribute('position', new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3))
    this.mesh.geometry.setAttribute('uv', new Float32BufferAttribute([0, 0, 2, 0, 0, 2], 2))
  }

  /** Leaves `destination` bound. */
  draw(renderer: WebGLRenderer, material: Material, destination: WebGLRenderTarget | null, at?: Placement): void {
    const { mesh, camera } = this
    renderer.setRenderTarget(destination ?? this.idleTarget)
    this.scope.run(renderer, camera, { objects: [mesh], lights: [] }, () => {
      renderer.setRenderTarget(destination)
      if (at) {
        renderer.state.viewport(asVector(at.viewport))
        renderer.state.scissor(asVector(at.scissor))
        renderer.state.setScissorTest(true)
      }
      renderer.renderBufferDirect(camera, null!, mesh.geometry, material, mesh, null as unknown as GeometryGroup)
    })
  }

  /** Starts compiling the material for the destination that is bound. */
  compile(renderer: WebGLRenderer, material: Material): Program | undefined {
    this.scope.compile(renderer, this.mesh, material, { scene: new Scene(), camera: this.camera, lights: [] })
    return programOf(renderer, material)
  }

  dispose(): void {
    this.mesh.geometry.dispose()
    this.idleTarget.dispose()
  }
}

import type { Camera, GeometryGroup, Material, Object3D, Scene } from 'three'
import type { LightsNode, Node, NodeFrame, StackNode, WebGPURenderer } from 'three/webgpu'

// What this backend uses of WebGPURenderer that three's types do not declare. docs/internals.md lists the tests.

export interface ClippingContext {
  getGroupContext(group: Object3D): ClippingContext
}

export interface RendererInternals {
  backend: {
    /** On WebGPU. */
    device?: { lost: Promise<unknown> }
    /** On the WebGL2 fallback. */
    gl?: WebGL2RenderingContext
  }
  debug: { onNodeBuilderCreated: ((builder: Builder, subject: { material?: Material }) => void) | null }
  contextNode: { getFlowContextData(): object }
  inspector: { nodeFrame: NodeFrame }
  _isDeviceLost: boolean
  /** What `renderObject` does between an object's own hooks. */
  _handleObjectFunction(
    object: Object3D,
    material: Material,
    scene: Scene,
    camera: Camera,
    lights: LightsNode,
    group: GeometryGroup | null,
    clipping: ClippingContext,
    passId: string | null,
  ): void
}

export function internalsOf(renderer: WebGPURenderer): RendererInternals {
  return renderer as unknown as RendererInternals
}

/** A NodeBuilder, which turns one material into one pair of shaders. */
export interface Builder {
  object: Object3D
  material: Material
  lightsNode: LightsNode | null
  context: { material: Material; overrideNodes?: Map<Node, unknown> }
  nodes: Set<Node>
  attributes: { name: string }[]
  updateBeforeNodes: Node[]
  updateAfterNodes: Node[]
  observer: { hasNode: boolean }
  prebuild(): void
  buildUpdateNodes(): void
  addFlow(stage: 'vertex' | 'fragment', stack: StackNode): StackNode
  getOutputType(): string
  setHashNode(node: Node, hash: unknown): void
  getFragCoord(): string
  isFlipY(): boolean
}

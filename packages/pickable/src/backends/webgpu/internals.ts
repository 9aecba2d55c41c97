import type { Camera, GeometryGroup, Material, Object3D, Scene } from 'three'
import type { LightsNode, Node, NodeFrame, StackNode, WebGPURenderer } from 'three/webgpu'
import type { RenderItem } from '../shared/LookDraws.ts'

// What this backend uses of WebGPURenderer that three's types do not declare. docs/internals.md lists the tests.

export interface ClippingContext {
  getGroupContext(group: Object3D): ClippingContext
}

export interface NodeRenderList {
  opaque: RenderItem[]
  transparent: RenderItem[]
  /** Those of the transparent whose back faces are drawn first. */
  transparentDoublePass: RenderItem[]
  bundles: unknown[]
  finish(): void
}

/** A render bundle is recorded again when this is not its group's version. */
export interface BundleRecording {
  version: number | null
}

/** As much of a GPUDevice as is used. */
export interface Device {
  lost: Promise<unknown>
  limits: { maxBufferSize: number; maxInterStageShaderVariables: number }
  pushErrorScope(filter: string): void
  popErrorScope(): Promise<{ message: string } | null>
}

/** One object with one material, as the renderer draws it. */
export interface RenderObject {
  material: Material
  pipeline: { fragmentProgram: { code: string } }
}

export interface RendererInternals {
  backend: {
    /** On WebGPU. */
    device?: Device
    /** On the WebGL2 fallback. */
    gl?: WebGL2RenderingContext
    /** On the fallback: whether the target is multisampled with no buffer of its own. */
    _useMultisampledExtension?(target: object): boolean
    draw(drawn: RenderObject, info: unknown): void
    /** What it keeps for a pipeline: on WebGPU that it was refused, and on the fallback its program. */
    get(pipeline: object): { error?: boolean; programGPU?: WebGLProgram }
  }
  debug: { onNodeBuilderCreated: ((builder: Builder, subject: Partial<RenderObject>) => void) | null }
  contextNode: { getFlowContextData(): object }
  inspector: { nodeFrame: NodeFrame }
  _isDeviceLost: boolean
  _nodes: { _createNodeBuilder(subject: object, material: Material): Builder }
  _renderLists: { get(root: Object3D, ...rest: unknown[]): NodeRenderList }
  _bundleNeedsUpdate(group: Object3D, recording: BundleRecording): boolean
  _currentRenderContext: unknown
  _currentRenderBundle: unknown
  /** The object's own material, while an override is drawn in its place. */
  _currentSourceMaterial: Material | null
  _objects: { get(...keys: unknown[]): { initialCacheKey: number } }
  /** The `_handleObjectFunction` of every render. */
  _renderObjectDirect: RendererInternals['_handleObjectFunction']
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

/** Those that a pick or an outline needs. */
export const PASS_MEMBERS: readonly string[] = [
  'backend.draw',
  'backend.get',
  'debug.onNodeBuilderCreated',
  'contextNode.getFlowContextData',
  'inspector.nodeFrame',
  'library.getMaterialNodeClass',
  '_isDeviceLost',
  '_nodes._createNodeBuilder',
  '_handleObjectFunction',
  '_renderObjectDirect',
]

export const RECORD_MEMBERS: readonly string[] = [...PASS_MEMBERS, '_renderLists.get', 'lighting']
export const LOOK_MEMBERS: readonly string[] = [
  'debug.onNodeBuilderCreated',
  '_renderLists.get',
  '_bundleNeedsUpdate',
  '_objects.get',
  '_renderObjectDirect',
]

export const BUILDER_MEMBERS: readonly string[] = [
  'context',
  'nodes',
  'attributes',
  'varyings',
  'updateNodes',
  'updateBeforeNodes',
  'updateAfterNodes',
  'observer',
  'build',
  'prebuild',
  'buildUpdateNodes',
  'addFlow',
  'getOutputType',
  'setHashNode',
  'getFragCoord',
  'isFlipY',
]

/** A NodeBuilder, which turns one material into one pair of shaders. */
export interface Builder {
  object: Object3D
  camera: Camera
  material: Material
  lightsNode: LightsNode | null
  context: { material: Material; overrideNodes?: Map<Node, unknown>; modelViewMatrix?: Node }
  nodes: Set<Node>
  attributes: { name: string }[]
  updateNodes: Node[]
  updateBeforeNodes: Node[]
  updateAfterNodes: Node[]
  observer: { hasNode: boolean }
  varyings: { needsInterpolation: boolean }[]
  vertexShader: string
  fragmentShader: string
  build(): Builder
  prebuild(): void
  buildUpdateNodes(): void
  addFlow(stage: 'vertex' | 'fragment', stack: StackNode): StackNode
  getOutputType(): string
  setHashNode(node: Node, hash: unknown): void
  getFragCoord(): string
  isFlipY(): boolean
}

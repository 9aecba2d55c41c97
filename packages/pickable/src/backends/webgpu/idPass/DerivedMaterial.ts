import { EventDispatcher, NoBlending } from 'three'
import type { DepthModes, Material } from 'three'
import { NodeMaterial } from 'three/webgpu'
import type { ListedObject } from '../../../core/backend/RenderList.ts'
import { itemKindOf } from '../../../core/items.ts'
import { addsLight } from '../../shared/coverage.ts'
import { isPerInstance } from '../../shared/subsets.ts'
import { needsTable } from './AttributeTable.ts'
import type { ShaderInput } from './shaderInputs.ts'

/** What a derived material writes, where that is not the usual texel. */
export interface Output {
  /** The index is this attribute, or else is in a texture that is looked up by this one. */
  attribute?: string
  uv?: string
  /** Set when that attribute is read from a table, and says what it has a number for. */
  tableBy?: 'vertex' | 'instance'
  /** The places of its vertices. */
  vertices?: boolean
  /** Whether the index can differ within one draw. */
  hasItems: boolean
  isRay?: boolean
  isCut?: boolean
}

export function outputOf({
  object,
  indexSource,
  slots,
  cut,
}: Pick<ListedObject, 'object' | 'indexSource' | 'slots' | 'cut'>): Output {
  const { attribute, variable, uv } = (indexSource ?? {}) as Record<string, string | undefined>
  const name = attribute ?? (variable && object.geometry.hasAttribute(variable) ? variable : undefined)
  const own = name ? object.geometry.attributes[name] : undefined
  const tableBy = needsTable(own, object.geometry) ? (isPerInstance(own) ? 'instance' : 'vertex') : undefined
  return {
    attribute: name,
    tableBy,
    uv,
    vertices: !!slots,
    isCut: !!cut,
    hasItems: name !== undefined || itemKindOf(object) !== null,
  }
}

/** The state in which one derived material differs from another of the same source. Each needs a pipeline of its own. */
export interface Variant {
  /** `undefined` follows the source. */
  colorWrite?: boolean
  depthWrite?: boolean
  depthTest?: boolean
  depthFunc?: DepthModes
  /** The scene's override, which lends the source all but its shape. */
  override: Material | null
  output: Output
}

/** Unlike a `standIn`, it also lists its source's properties and has its prototype: three's cache keys ask for both. */
export function readingThrough(source: Material, overrides: object): Material {
  const own = Object.assign(Object.create(null), overrides) as Record<PropertyKey, unknown>
  const get = (_: unknown, key: PropertyKey): unknown => (key in own ? own[key] : source[key as keyof Material])
  const keys = (): (string | symbol)[] => [...new Set([...Reflect.ownKeys(source), ...Reflect.ownKeys(own)])]
  return new Proxy(own, {
    get,
    set: (_, key, value) => Reflect.set(own, key, value),
    has: (_, key) => key in own || key in source,
    ownKeys: keys,
    getOwnPropertyDescriptor(_, key) {
      if (!(key in own || Object.hasOwn(source, key))) return undefined
      return { value: get(_, key), writable: true, enumerable: true, configurable: true }
    },
    getPrototypeOf: () => Object.getPrototypeOf(source),
  }) as unknown as Material
}

/** As `renderObject` combines the two. */
function overridden(source: Material, override: Material): Material {
  const { positionNode, alphaTest, alphaMap, displacementMap, displacementScale, displacementBias, transparent } =
    source as Material & Record<string, unknown>
  const shape = { alphaTest, alphaMap, displacementMap, displacementScale, displacementBias, transparent }
  return readingThrough(override, positionNode ? { ...shape, positionNode } : shape)
}

/** Whether a fragment's alpha, or the light that it adds, may depend on the lights. Lighting is most of the compile time. */
export function needsLights(material: Material): boolean {
  const { outputNode, setupOutput = NodeMaterial.prototype.setupOutput } = material as NodeMaterial
  const ownOutput = Boolean(outputNode) || setupOutput !== NodeMaterial.prototype.setupOutput
  return ownOutput || addsLight(material) || /Shadow(Node)?Material/.test(material.type)
}

/** A stand-in for one of the app's materials, which three builds and caches apart from it. */
export class DerivedMaterial {
  /** What three draws with. It reads through to the source, so nothing has to be kept in step. */
  readonly material: Material
  /** The app's material that it stands for. */
  readonly own: Material
  /** What its shaders are built from. */
  readonly source: Material
  readonly output: Output
  /** Whether its nodes read anything by instance, so that instances cannot be renumbered. Unknown until it is built. */
  readsInstances: boolean | undefined
  /** The attributes that any of its shaders reads. Unknown until it is built. */
  attributeNames: Set<string> | undefined
  /** For one that captures vertices, once it is built. */
  inputs: ShaderInput[] | undefined

  /** `key` tells apart the views of one renderer, each of which has uniforms of its own. */
  constructor(own: Material, { override, output, ...writes }: Variant, key: string) {
    const source = override ? overridden(own, override) : own
    this.source = source
    this.own = own
    this.output = output
    const { addEventListener, removeEventListener, dispatchEvent } = EventDispatcher.prototype
    this.material = readingThrough(source, {
      _listeners: undefined,
      addEventListener,
      removeEventListener,
      dispatchEvent,
      blending: NoBlending,
      ...(output.vertices && { depthTest: false, wireframe: false, polygonOffset: false, alphaToCoverage: false }),
      ...Object.fromEntries(Object.entries(writes).filter(([, value]) => value !== undefined)),
      customProgramCacheKey: () => `pickable ${key} ${source.blending} ${source.customProgramCacheKey()}`,
    })
  }

  dispose(): void {
    this.material.dispatchEvent({ type: 'dispose' })
  }
}

import { EventDispatcher, GLSL3, NoBlending, UniformsLib } from 'three'
import type { Material, ShaderMaterial, WebGLProgramParametersWithUniforms, WebGLRenderer } from 'three'
import type { Drawable } from '../../../core/drawables.ts'
import { standIn } from '../../../core/standIn.ts'
import { addsLight, canStack, isOpaque } from '../../shared/coverage.ts'
import { featuresOfProgram, macrosOf } from '../glsl/featureDefines.ts'
import type { ShaderSources } from '../glsl/ShaderSources.ts'
import { compiledUniforms } from '../rendererInternals.ts'
import type { Uniforms } from '../rendererInternals.ts'
import { Fallback } from './Fallback.ts'
import type { Counters } from './Fallback.ts'
import { PLAIN_VERTEX, solidFragment } from './idShaders.ts'
import { decidesOnlyColor, discardsByItself, RENAMED, rewriteShaders, withoutLighting } from './rewriteShaders.ts'
import type { Dialect, ShaderPair } from './rewriteShaders.ts'

/** So that editing a shader live does not fill the memory. */
const MOST_REWRITTEN = 64

/** What all the derived materials of one view share. */
export interface DerivationContext {
  renderer: WebGLRenderer
  sources: ShaderSources
  passUniforms: Uniforms
  /** By all that they were made from. In JSX each mesh has a material of its own, and most have the same shaders. */
  rewritten: Map<string, ReturnType<typeof rewriteShaders>>
  /** A shader that is about to be drawn with for the first time has turned out to have flat varyings of its own. */
  onFlatVaryings(): void
  /** In place of `rewriteShaders`, for a stand-in that is to be seen. */
  rewrite?: typeof rewriteShaders
  /** A further change to the rewritten shaders, and what tells the result from other programs. */
  edit?(shader: ShaderPair, dialect: Dialect): void
  key?: string
}

type Shader = WebGLProgramParametersWithUniforms

/** A stand-in for one of the app's materials: the same state and shaders, but by default it writes the ID texel. */
export class DerivedMaterial {
  /** What three draws with. It reads through to the source, so nothing has to be kept in step. */
  readonly material: Material & { id: number; version: number }
  readonly fallback: Fallback
  hasFlatVaryings: boolean = false
  /** Whether the source's fragment shader can drop a fragment, whatever its settings are. */
  discards: boolean = false
  private readonly source: Material & Partial<Pick<ShaderMaterial, 'isShaderMaterial' | 'lights' | 'uniforms'>>
  private readonly context: DerivationContext
  private readonly indexAttribute: string | undefined
  private uniforms: Uniforms = {}
  private renamesUniforms = false
  private counters: Counters = 'both'
  private builtFor = ''

  constructor(source: Material, context: DerivationContext, indexAttribute?: string) {
    this.source = source
    this.context = context
    this.fallback = new Fallback(source)
    this.indexAttribute = indexAttribute
    const { addEventListener, removeEventListener, dispatchEvent } = EventDispatcher.prototype
    this.material = standIn(source, {
      _listeners: undefined,
      addEventListener,
      removeEventListener,
      dispatchEvent,
      version: 0,
      blending: NoBlending,
      // Transmission samples a copy of the frame that only the visible render makes.
      transmission: 0,
      customProgramCacheKey: () => `pickable ${context.key} ${this.variant()} ${source.customProgramCacheKey()}`,
      onBeforeCompile: (shader: Shader) => this.derive(shader),
    })
  }

  /** Whether its shaders can sum and read stacks of faint fragments. */
  get stacks(): boolean {
    return this.fallback.footprint === 'full' && canStack(this.source)
  }

  /** Call before each draw, with the side that it shows. */
  prepare(side: Material['side'], object: Drawable): void {
    const { source, material } = this
    this.fallback.retryIfEdited()
    this.counters = this.fallback.countersFor(object)
    const state = `${source.version} ${side} ${this.variant()}`
    if (state !== this.builtFor) {
      const isRawShaderMaterial = 'isRawShaderMaterial' in source && this.fallback.fidelity !== 'plain'
      Object.assign(material, { isRawShaderMaterial, version: material.version + 1 })
    }
    this.builtFor = state
    material.side = side
    if (this.isCustom()) this.shareUniforms()
  }

  dispose(): void {
    this.material.dispatchEvent({ type: 'dispose' })
  }

  /** What the derived shaders depend on, beside the source's own. */
  private variant(): string {
    const { source, fallback } = this
    const coverage = `${addsLight(source)} ${isOpaque(source)} ${canStack(source)}`
    return `${fallback.fidelity} ${fallback.footprint} ${this.counters} ${coverage} ${this.context.sources.of(source).key}`
  }

  /** Whether the app has written any of its shaders. */
  private isCustom(): boolean {
    const { source } = this
    return source.isShaderMaterial || 'isNodeMaterial' in source || this.context.sources.hookOf(source) !== null
  }

  private derive(shader: Shader): void {
    const { source } = this
    const { fidelity, footprint } = this.fallback
    const { rewritten, rewrite } = this.context
    this.uniforms = { ...shader.uniforms }
    // three points a material's light uniforms at the render that compiled it, so these cannot be the source's.
    for (const name in this.uniforms) if (this.isLightUniform(name)) this.uniforms[name] = { ...this.uniforms[name]! }

    const { chunks } = this.context.sources.of(source)
    if (shader.shaderID) {
      shader.vertexShader = chunks[`${shader.shaderID}.vertex`]!
      shader.fragmentShader = chunks[`${shader.shaderID}.fragment`]!
    }
    if (fidelity === 'plain') Object.assign(shader, { vertexShader: PLAIN_VERTEX, defines: {} })
    else if (this.isCustom()) this.runOwnHook(shader)
    const savesRoom = footprint !== 'full' && !rewrite && isOpaque(source) && decidesOnlyColor(shader, chunks)
    if (fidelity !== 'exact' || savesRoom) shader.fragmentShader = solidFragment(shader.vertexShader)

    this.discards ||= this.isCustom() && discardsByItself(shader.fragmentShader, chunks)

    const dialect: Dialect = {
      raw: shader.isRawShaderMaterial,
      glsl3: shader.glslVersion === GLSL3,
      chunks,
      opaque: isOpaque(source),
      indexAttribute: this.indexAttribute,
      stacks: this.stacks,
      footprint,
      counters: this.counters,
      features: shader.isRawShaderMaterial ? 0 : featuresOfProgram(shader),
      macros: macrosOf(shader.defines),
    }
    const isUnlit = !rewrite && fidelity === 'exact' && !this.isCustom() && !addsLight(source)
    const key = [
      this.variant(),
      isUnlit,
      dialect.raw,
      dialect.glsl3,
      dialect.features,
      dialect.macros,
      this.indexAttribute,
      shader.vertexShader,
      shader.fragmentShader,
    ].join()
    if (!rewritten.has(key)) {
      if (rewritten.size > MOST_REWRITTEN) rewritten.clear()
      if (isUnlit) shader.fragmentShader = withoutLighting(shader.fragmentShader, chunks)
      rewritten.set(key, (rewrite ?? rewriteShaders)(shader, dialect))
    }
    Object.assign(shader, rewritten.get(key), { glslVersion: GLSL3, precision: 'highp' })
    // One of them is ours.
    this.hasFlatVaryings ||= shader.vertexShader.split(/\bflat\b/).length > 2
    if (this.hasFlatVaryings) this.context.onFlatVaryings()
    this.context.edit?.(shader, dialect)
    this.renamesUniforms = dialect.raw && shader.vertexShader.concat(shader.fragmentShader).includes(RENAMED)
    shader.uniforms = Object.assign(this.uniforms, this.context.passUniforms)
    if (this.isCustom()) this.shareUniforms()
  }

  /**
   * Apps keep the shader, its uniforms or one uniform from their `onBeforeCompile` and animate through it. Running
   * the hook again replaces what they kept, so everything that it gets here leads back to the visible material.
   */
  private runOwnHook(shader: Shader): void {
    const visible = (): Uniforms | undefined => compiledUniforms(this.context.renderer, this.source)
    const before = { ...this.uniforms }
    let running = true
    const current = (): Uniforms => (running ? this.uniforms : (visible() ?? this.uniforms))
    const handed = new Proxy(this.uniforms, {
      get: (_, name: string) => current()[name],
      set: (_, name: string, entry) => Reflect.set(current(), name, entry),
    })
    const own = { ...shader, uniforms: handed, defines: { ...shader.defines } }
    try {
      this.context.sources.hookOf(this.source)?.call(this.source, own, this.context.renderer)
    } catch (error) {
      // An exception would leave three's stacks unbalanced. A shader that does not compile takes the same way out.
      this.fallback.reason ??= `Its onBeforeCompile threw: ${String(error)}`
      own.vertexShader = '#error onBeforeCompile threw'
    } finally {
      if (own.uniforms !== handed) this.uniforms = own.uniforms
      running = false
    }
    for (const [name, entry] of Object.entries(this.uniforms)) {
      const shown = visible()?.[name]
      if (!shown || entry === shown || entry === before[name] || this.isLightUniform(name)) continue
      Reflect.defineProperty(entry, 'value', {
        get: () => shown.value,
        set(value) {
          shown.value = value
        },
        configurable: true,
        enumerable: true,
      })
    }
    own.uniforms = handed
    Object.assign(shader, own)
  }

  private shareUniforms(): void {
    const shown = compiledUniforms(this.context.renderer, this.source) ?? this.source.uniforms
    for (const name in shown) {
      if (!this.isLightUniform(name)) this.uniforms[name] = shown[name]!
      if (this.renamesUniforms) this.uniforms[RENAMED + name] = shown[name]!
    }
  }

  private isLightUniform(name: string): boolean {
    return name in UniformsLib.lights && (!this.source.isShaderMaterial || this.source.lights === true)
  }
}

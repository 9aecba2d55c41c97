import { EventDispatcher, GLSL3, NoBlending, UniformsLib } from 'three'
import type { Material, ShaderMaterial, WebGLProgramParametersWithUniforms, WebGLRenderer } from 'three'
import { warn } from '../../../core/errors.ts'
import { standIn } from '../../../core/standIn.ts'
import { addsLight, isOpaque } from '../../shared/coverage.ts'
import { withProperties } from '../../shared/withProperties.ts'
import type { ShaderSources } from '../glsl/ShaderSources.ts'
import { compiledUniforms } from '../rendererInternals.ts'
import type { Uniforms } from '../rendererInternals.ts'
import { PLAIN_VERTEX, solidFragment } from './idShaders.ts'
import { discardsByItself, RENAMED, rewriteShaders, withoutLighting } from './rewriteShaders.ts'
import type { Dialect, ShaderPair } from './rewriteShaders.ts'

/** How much of the source's shaders is run. Each step is taken when the one before does not compile. */
const FIDELITIES = ['exact', 'solid', 'plain'] as const

const FALLBACKS = {
  solid: 'by its own vertex shader with every fragment solid, so its cut-outs and transparency are ignored',
  plain: 'by its plain geometry, so whatever its shaders move or cut out is ignored',
} as const

/** So that editing a shader live does not fill the memory. */
const MOST_REWRITTEN = 64

/** Thrown out of a draw whose shaders cannot be built. */
export class ShaderFailure extends Error {}

function throwShaderFailure(gl: WebGLRenderingContext, program: object, ...shaders: WebGLShader[]): never {
  const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)]
  throw new ShaderFailure(logs.join('\n').replaceAll('\0', '').trim())
}

/** Throwing stops three before it draws with a broken program, which would run the previous one instead. */
export function throwingShaderFailures(renderer: WebGLRenderer, work: () => void): void {
  withProperties(renderer.debug, { checkShaderErrors: true, onShaderError: throwShaderFailure }, work)
}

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

function codeOf(material: Material): string {
  const { vertexShader, fragmentShader } = material as ShaderMaterial
  return `${vertexShader} ${fragmentShader} ${material.customProgramCacheKey()}`
}

/** A stand-in for one of the app's materials: the same state and shaders, but by default it writes the ID texel. */
export class DerivedMaterial {
  /** What three draws with. It reads through to the source, so nothing has to be kept in step. */
  readonly material: Material & { id: number; version: number }
  hasFlatVaryings: boolean = false
  /** Whether the source's fragment shader can drop a fragment, whatever its settings are. */
  discards: boolean = false
  private readonly source: Material & Partial<Pick<ShaderMaterial, 'isShaderMaterial' | 'lights' | 'uniforms'>>
  private readonly context: DerivationContext
  private readonly indexAttribute: string | undefined
  private uniforms: Uniforms = {}
  private renamesUniforms = false
  private fidelity = 0
  private failure: string | null = null
  private failedCode = ''
  private builtFor = ''

  constructor(source: Material, context: DerivationContext, indexAttribute?: string) {
    this.source = source
    this.context = context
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

  /** Call before each draw, with the side that it shows. */
  prepare(side: Material['side']): void {
    const { source, material } = this
    // A shader that is being edited gets another chance with each edit.
    if (this.fidelity > 0 && codeOf(source) !== this.failedCode) this.setFidelity(0)
    const state = `${source.version} ${side} ${this.variant()}`
    if (state !== this.builtFor) material.version++
    this.builtFor = state
    material.side = side
    if (this.isCustom()) this.shareUniforms()
  }

  /** Steps down to a simpler shader. False when there is none left. */
  degrade(failure: ShaderFailure): boolean {
    if (this.fidelity === FIDELITIES.length - 1) return false
    this.failure ??= failure.message
    this.failedCode = codeOf(this.source)
    this.setFidelity(this.fidelity + 1)
    return true
  }

  /** Call after a draw that worked, so that the one warning names the fallback that is really used. */
  reportFallback(): void {
    const fidelity = FIDELITIES[this.fidelity]!
    if (this.failure === null || fidelity === 'exact') return
    const name = this.source.name ? `"${this.source.name}" (${this.source.type})` : this.source.type
    warn(`The shaders of material ${name} cannot be derived. It is picked ${FALLBACKS[fidelity]}.\n${this.failure}`)
    this.failure = null
  }

  dispose(): void {
    this.material.dispatchEvent({ type: 'dispose' })
  }

  /** What the derived shaders depend on, beside the source's own. */
  private variant(): string {
    return `${this.fidelity} ${addsLight(this.source)} ${isOpaque(this.source)} ${this.context.sources.of(this.source).key}`
  }

  /** Whether the app has written any of its shaders. */
  private isCustom(): boolean {
    const { source } = this
    return source.isShaderMaterial || 'isNodeMaterial' in source || this.context.sources.hookOf(source) !== null
  }

  private setFidelity(fidelity: number): void {
    this.fidelity = fidelity
    const isRawShaderMaterial = 'isRawShaderMaterial' in this.source && FIDELITIES[fidelity] !== 'plain'
    Object.assign(this.material, { isRawShaderMaterial })
  }

  private derive(shader: Shader): void {
    const { source } = this
    const fidelity = FIDELITIES[this.fidelity]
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
    if (fidelity !== 'exact') shader.fragmentShader = solidFragment(shader.vertexShader)

    this.discards ||= this.isCustom() && discardsByItself(shader.fragmentShader, chunks)

    const dialect: Dialect = {
      raw: shader.isRawShaderMaterial,
      glsl3: shader.glslVersion === GLSL3,
      chunks,
      opaque: isOpaque(source),
      indexAttribute: this.indexAttribute,
    }
    const { rewritten, rewrite } = this.context
    const isUnlit = !rewrite && fidelity === 'exact' && !this.isCustom() && !addsLight(source)
    const key = [
      this.variant(),
      isUnlit,
      dialect.raw,
      dialect.glsl3,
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
      this.failure ??= `Its onBeforeCompile threw: ${String(error)}`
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

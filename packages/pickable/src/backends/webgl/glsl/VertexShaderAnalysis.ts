import { Material } from 'three'
import type { ShaderMaterial, WebGLRenderer } from 'three'
import { askPackages } from '../../../core/compat/packages.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { awaitsUpdate, compiledUniforms, programOf } from '../rendererInternals.ts'
import type { Uniforms } from '../rendererInternals.ts'
import { definedBy, FEATURE_DEFINES, featuresOf, macrosOf } from './featureDefines.ts'
import type { ShaderSources } from './ShaderSources.ts'
import { hashOf, withIncludes, withoutComments } from './source.ts'
import { tracePosition } from './tracePosition.ts'

/** What a vertex shader may do otherwise than three's own. Each is worse than the one before. */
export const AS_THREE = 0
const RESIZES_POINTS = 1
export const MOVES = 2

/** So that editing a shader live does not fill the memory. */
const MOST_TEXTS = 4096

/** Further bits, beside those of the features, that tell one kind of draw from another. */
const [SPRITE, FAT_LINE, RAW] = [128, 256, 512]

/** A material's uniform of such a name takes the place of the one that three sets. */
const SET_BY_THREE = [
  'projectionMatrix',
  'viewMatrix',
  'bindMatrix',
  'bindMatrixInverse',
  'boneTexture',
  'batchingTexture',
  'batchingIdTexture',
  'morphTargetBaseInfluence',
  'morphTargetInfluences',
  'morphTargetsTexture',
]

const replacesInput = (uniforms: Uniforms = {}): boolean => SET_BY_THREE.some((name) => name in uniforms)

/** A shader that leaves out one of three's steps, such as the morphs, counts as moving. The source must have no includes. */
function analyze(source: string, kind: number): number {
  // three gives a raw shader none of its defines.
  const { position, pointSize } = tracePosition(withoutComments(source), definedBy(kind & RAW ? 0 : kind))
  const step = (name: keyof typeof FEATURE_DEFINES, on: string, off = ''): string =>
    kind & FEATURE_DEFINES[name] ? on : off
  const placed = `VM${step('USE_INSTANCING', 'I')}${step('USE_BATCHING', 'B')}`
  const posed = `${step('USE_SKINNING', 'S')}${step('USE_MORPHTARGETS', 'T')}p`
  const inView = kind & SPRITE ? `${step('USE_SIZEATTENUATION', 'Z', 'F')}p` : placed + posed
  // Bounds allow for a displacement, whether or not it is made, and shapes take one from the GPU.
  const displaced = placed + step('USE_DISPLACEMENTMAP', 'D') + posed
  if (position !== `P${inView}` && (kind & SPRITE || position !== `P${displaced}`)) return MOVES
  return pointSize === step('USE_SIZEATTENUATION', `A${inView}`, 's') ? AS_THREE : RESIZES_POINTS
}

function analyzeCompiled(compiled: string, kind: number): number {
  let source = compiled
  for (const [name, bit] of Object.entries(FEATURE_DEFINES)) {
    // The material was last drawn on another kind of object.
    if (source.includes(`#define ${name}\n`) !== Boolean(kind & bit)) return MOVES
    source = source.replace(`#define ${name}\n`, '')
  }
  return analyze(source, kind)
}

/** The name in `ShaderLib` of the shader that three gives a type of material. */
function shaderNameOf(type: string): string {
  return type
    .replace('Standard', 'Physical')
    .replaceAll(/^Mesh|^Line|Material$/g, '')
    .toLowerCase()
}

/** Reads vertex shaders, to tell whether they place vertices as three's own do. It is asked of every mesh in a pick. */
export class VertexShaderAnalysis {
  private readonly renderer: WebGLRenderer
  private readonly sources: ShaderSources
  /** By a built-in material's type or a ShaderMaterial's source, and then by kind of object. */
  private readonly byText = new Map<string, number[]>()
  private readonly byProgram = new WeakMap<object, number[]>()
  private revision = 0

  constructor(renderer: WebGLRenderer, sources: ShaderSources) {
    this.renderer = renderer
    this.sources = sources
  }

  of(object: Drawable, material: Material): number {
    const { byText } = this
    const { snapshots } = this.sources
    const { isShaderMaterial, vertexShader, uniforms, defines } = material as ShaderMaterial
    const kind =
      featuresOf(object, material) |
      (object.isLineSegments2 ? FAT_LINE : object.isSprite ? SPRITE : 0) |
      (isShaderMaterial && 'isRawShaderMaterial' in material ? RAW : 0)
    if (isShaderMaterial && (replacesInput(uniforms) || uniforms.displacementScale)) return MOVES
    const isAltered = material.onBeforeCompile !== Material.prototype.onBeforeCompile || macrosOf(defines) !== ''
    if (kind & FAT_LINE) {
      if (isAltered && !askPackages('shapeOf', object)) return MOVES
    } else if (isAltered || snapshots.at(-1)!.hook) return this.ofProgram(material, kind)

    if (this.revision !== snapshots.length || byText.size > MOST_TEXTS) byText.clear()
    this.revision = snapshots.length
    const text = isShaderMaterial ? vertexShader : material.type
    let results = byText.get(text)
    if (!results) byText.set(text, (results = []))
    return (results[kind] ??= this.ofText(material as ShaderMaterial, kind))
  }

  /** It looks up no program, so a shader that was ever patched counts as patched. */
  private ofText({ isShaderMaterial, vertexShader, type }: ShaderMaterial, kind: number): number {
    if (kind & FAT_LINE) {
      const isKnown =
        isShaderMaterial && askPackages('isKnownShader', hashOf(withoutComments(vertexShader).replaceAll(/\s/g, '')))
      return isKnown ? AS_THREE : MOVES
    }
    const results = this.sources.snapshots.map(({ chunks, hook }) => {
      const source = isShaderMaterial ? vertexShader : chunks[`${shaderNameOf(type)}.vertex`]
      return hook || !source ? MOVES : analyze(withIncludes(source, chunks), kind)
    })
    return Math.max(...results)
  }

  /** Only the compiled source tells what a hook or a macro has done, and a hook cannot be run without side effects. */
  private ofProgram(material: Material, kind: number): number {
    const { renderer, byProgram } = this
    const program = !awaitsUpdate(renderer, material) && programOf(renderer, material)
    if (!program || !program.program || replacesInput(compiledUniforms(renderer, material))) return MOVES
    let results = byProgram.get(program)
    if (!results) byProgram.set(program, (results = []))
    return (results[kind] ??= analyzeCompiled(renderer.getContext().getShaderSource(program.vertexShader) ?? '', kind))
  }
}

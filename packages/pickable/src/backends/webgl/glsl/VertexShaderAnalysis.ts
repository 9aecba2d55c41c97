import { Material } from 'three'
import type { MeshStandardMaterial, ShaderMaterial, WebGLRenderer } from 'three'
import { askPackages } from '../../../core/compat/packages.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { awaitsUpdate, programOf } from '../rendererInternals.ts'
import type { ShaderSources } from './ShaderSources.ts'
import { hashOf, withIncludes, withoutComments } from './source.ts'
import { tracePosition } from './tracePosition.ts'

/** What a vertex shader may do otherwise than three's own. Each is worse than the one before. */
export const AS_THREE = 0
const RESIZES_POINTS = 1
export const MOVES = 2

/** So that editing a shader live does not fill the memory. */
const MOST_TEXTS = 4096

function featuresOf({
  isInstancedMesh = false,
  isBatchedMesh = false,
  isSkinnedMesh = false,
}: Drawable): Record<string, boolean> {
  return { USE_INSTANCING: isInstancedMesh, USE_BATCHING: isBatchedMesh, USE_SKINNING: isSkinnedMesh }
}

/** The source must have no includes. */
function analyze(source: string, object: Drawable): number {
  const features = featuresOf(object)
  const { position, builtInPointSize } = tracePosition(
    withoutComments(source),
    (name) => features[name] ?? (askPackages('ownsDefine', name) ? false : undefined),
  )
  const path = `PVM${object.isInstancedMesh ? 'I' : ''}${object.isBatchedMesh ? 'B' : ''}${object.isSkinnedMesh ? 'S' : ''}p`
  // A raw shader may give `position` a fourth component.
  if (position !== (object.isSprite ? 'PZp' : path) || /vec4\s+position\s*;/.test(source)) return MOVES
  return builtInPointSize ? AS_THREE : RESIZES_POINTS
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
      (object.isLineSegments2 ? 1 : object.isSprite ? 2 : 0) +
      (object.isInstancedMesh ? 4 : 0) +
      (object.isBatchedMesh ? 8 : 0) +
      (object.isSkinnedMesh ? 16 : 0)
    let isAltered = material.onBeforeCompile !== Material.prototype.onBeforeCompile
    if (isShaderMaterial) {
      // These would take the place of three's.
      if (uniforms.projectionMatrix || uniforms.viewMatrix || uniforms.displacementScale) return MOVES
      for (const name in defines) isAltered ||= /[a-z]/.test(defines[name] as string) && defines[name] !== true
    }
    if (kind !== 1 && (isAltered || snapshots.at(-1)!.hook)) return this.ofProgram(object, material, kind)

    if (this.revision !== snapshots.length || byText.size > MOST_TEXTS) byText.clear()
    this.revision = snapshots.length
    const text = isShaderMaterial ? vertexShader : material.type
    let results = byText.get(text)
    if (!results) byText.set(text, (results = []))
    return (results[kind] ??= this.ofText(object, material as ShaderMaterial))
  }

  /** It looks up no program, so a shader that was ever patched counts as patched. */
  private ofText(object: Drawable, { isShaderMaterial, vertexShader, type }: ShaderMaterial): number {
    if (object.isLineSegments2) {
      const isKnown =
        isShaderMaterial && askPackages('isKnownShader', hashOf(withoutComments(vertexShader).replaceAll(/\s/g, '')))
      return isKnown ? AS_THREE : MOVES
    }
    const results = this.sources.snapshots.map(({ chunks, hook }) => {
      const source = isShaderMaterial ? vertexShader : chunks[`${shaderNameOf(type)}.vertex`]
      return hook || !source ? MOVES : analyze(withIncludes(source, chunks), object)
    })
    return Math.max(...results)
  }

  /** Only the compiled source tells what a hook or a macro has done, and a hook cannot be run without side effects. */
  private ofProgram(object: Drawable, material: Material, kind: number): number {
    const { renderer, byProgram } = this
    const program = !awaitsUpdate(renderer, material) && programOf(renderer, material)
    if (!program || !program.program) return MOVES
    let results = byProgram.get(program)
    if (!results) byProgram.set(program, (results = []))
    return (results[kind] ??= this.ofCompiled(
      object,
      material,
      renderer.getContext().getShaderSource(program.vertexShader) ?? '',
    ))
  }

  private ofCompiled(object: Drawable, material: Material, compiled: string): number {
    let source = compiled
    for (const [name, isOn] of Object.entries(featuresOf(object))) {
      // The material was last drawn on another kind of object.
      if (source.includes(`#define ${name}\n`) !== isOn) return MOVES
      source = source.replace(`#define ${name}\n`, '')
    }
    const displaces =
      source.includes('#define USE_DISPLACEMENTMAP') && !(material as MeshStandardMaterial).displacementMap
    return displaces ? MOVES : analyze(source, object)
  }
}

import { Material, ShaderChunk, ShaderLib } from 'three'
import type { WebGLRenderer } from 'three'
import { sameStamp } from '../../../core/scene/culling/Memo.ts'
import type { Stamp } from '../../../core/scene/culling/Memo.ts'
import { awaitsUpdate, programOf } from '../rendererInternals.ts'
import { hashOf } from './source.ts'
import type { Chunks } from './source.ts'

type Hook = Material['onBeforeCompile']

/** The global places from which three builds a program, as they were at one time. Apps patch all of them. */
export interface SourceSnapshot {
  /** Every chunk, and `ShaderLib`'s shaders as `<name>.vertex` and `<name>.fragment`. */
  chunks: Chunks
  /** `Material.prototype.onBeforeCompile`, unless that does nothing. */
  hook: Hook | null
  /** Tells its programs from another snapshot's in three's cache. */
  key: number
}

function currentChunks(): Record<string, string> {
  const chunks: Record<string, string> = { ...ShaderChunk }
  for (const [name, { vertexShader, fragmentShader }] of Object.entries(ShaderLib)) {
    chunks[`${name}.vertex`] = vertexShader
    chunks[`${name}.fragment`] = fragmentShader
  }
  return chunks
}

function takeSnapshot(): SourceSnapshot {
  const chunks = currentChunks()
  const hook = Material.prototype.onBeforeCompile
  const key = hashOf(Object.values(chunks).join() + hook)
  return { chunks, hook: /^[^{]*\{\s*\}$/.test(String(hook)) ? null : hook, key }
}

/**
 * Knows what each program was really compiled from. A patch changes only the programs that are compiled after it, so
 * the same kind of material may be drawn both ways in one frame.
 */
export class ShaderSources {
  private readonly renderer: WebGLRenderer
  /** The last is the present one. */
  readonly snapshots: SourceSnapshot[] = []
  private stamp: Stamp = []
  private readonly byProgram = new WeakMap<object, SourceSnapshot>()

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer
  }

  /** Looks for patches, and returns a number that grows with each. */
  refresh(): number {
    const { snapshots } = this
    const stamp: unknown[] = Object.values(ShaderChunk)
    for (const { vertexShader, fragmentShader } of Object.values(ShaderLib)) stamp.push(vertexShader, fragmentShader)
    stamp.push(Material.prototype.onBeforeCompile)
    if (!sameStamp(stamp, this.stamp)) snapshots.push(takeSnapshot())
    this.stamp = stamp
    return snapshots.length
  }

  /** Call after each render, so that new programs are put down to the sources of that moment. */
  notePrograms(): void {
    const fresh = this.renderer.info.programs?.filter((program) => !this.byProgram.has(program)) ?? []
    if (fresh.length > 0) this.refresh()
    for (const program of fresh) this.byProgram.set(program, this.snapshots.at(-1)!)
  }

  /** What the material is drawn from, or will be in its next frame. Call `refresh` first. */
  of(material: Material): SourceSnapshot {
    const { renderer, snapshots } = this
    const program = snapshots.length > 1 && !awaitsUpdate(renderer, material) && programOf(renderer, material)
    return (program && this.byProgram.get(program)) || snapshots.at(-1)!
  }

  /** The `onBeforeCompile` that shaped the material's program, if any did. */
  hookOf(material: Material): Hook | null {
    const own = material.onBeforeCompile
    return own === Material.prototype.onBeforeCompile ? this.of(material).hook : own
  }
}

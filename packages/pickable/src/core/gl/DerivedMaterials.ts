import type { Material, WebGLRenderer } from 'three'
import { DerivedMaterial } from './DerivedMaterial.ts'
import type { Uniforms } from './rendererInternals.ts'

/** One derived material per source. Each goes when its source is disposed of, and keeps no source alive. */
export class DerivedMaterials {
  private readonly renderer: WebGLRenderer
  private readonly passUniforms: Uniforms
  private readonly bySource = new WeakMap<Material, { derived: DerivedMaterial; handle: WeakRef<Material> }>()
  private readonly sources = new Set<WeakRef<Material>>()
  private readonly collected = new FinalizationRegistry<WeakRef<Material>>((handle) => this.sources.delete(handle))

  constructor(renderer: WebGLRenderer, passUniforms: Uniforms) {
    this.renderer = renderer
    this.passUniforms = passUniforms
  }

  has(source: Material): boolean {
    return this.bySource.has(source)
  }

  of(source: Material): DerivedMaterial {
    let known = this.bySource.get(source)
    if (!known) {
      known = { derived: new DerivedMaterial(source, this.renderer, this.passUniforms), handle: new WeakRef(source) }
      this.bySource.set(source, known)
      this.sources.add(known.handle)
      this.collected.register(source, known.handle, known.handle)
      source.addEventListener('dispose', this.onSourceDisposed)
    }
    return known.derived
  }

  dispose(): void {
    for (const handle of this.sources) this.release(handle.deref())
  }

  private readonly onSourceDisposed = (event: { target: Material }): void => this.release(event.target)

  private release(source: Material | undefined): void {
    const known = source && this.bySource.get(source)
    if (!known) return
    source.removeEventListener('dispose', this.onSourceDisposed)
    this.bySource.delete(source)
    this.sources.delete(known.handle)
    this.collected.unregister(known.handle)
    known.derived.dispose()
  }
}

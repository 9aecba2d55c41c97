import type { Material } from 'three'

/** Keeps one value for each of the app's materials. It is freed when the material is disposed of, and keeps none alive. */
export class PerMaterial<Value> {
  private readonly make: (material: Material) => Value
  private readonly free: (value: Value) => void
  private readonly entries = new WeakMap<Material, { value: Value; handle: WeakRef<Material> }>()
  private readonly handles = new Set<WeakRef<Material>>()
  private readonly collected = new FinalizationRegistry<WeakRef<Material>>((handle) => this.handles.delete(handle))

  constructor(make: (material: Material) => Value, free: (value: Value) => void) {
    this.make = make
    this.free = free
  }

  of(material: Material): Value {
    let entry = this.entries.get(material)
    if (!entry) {
      this.entries.set(material, (entry = { value: this.make(material), handle: new WeakRef(material) }))
      this.handles.add(entry.handle)
      this.collected.register(material, entry.handle, entry.handle)
      material.addEventListener('dispose', this.onDisposed)
    }
    return entry.value
  }

  dispose(): void {
    for (const handle of this.handles) this.release(handle.deref())
  }

  private readonly onDisposed = (event: { target: Material }): void => this.release(event.target)

  private release(material: Material | undefined): void {
    const entry = material && this.entries.get(material)
    if (!entry) return
    material.removeEventListener('dispose', this.onDisposed)
    this.entries.delete(material)
    this.handles.delete(entry.handle)
    this.collected.unregister(entry.handle)
    this.free(entry.value)
  }
}

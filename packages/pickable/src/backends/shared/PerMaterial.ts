import type { BufferGeometry, EventDispatcher, Material } from 'three'

const eventsOf = (owner: Material | BufferGeometry): EventDispatcher<{ dispose: object }> => owner

/** Keeps one value for each of the app's materials or geometries. It is freed when that is disposed of, and keeps none alive. */
export class PerMaterial<Value, Owner extends Material | BufferGeometry = Material> {
  private readonly make: (material: Owner) => Value
  private readonly free: (value: Value) => void
  private readonly entries = new WeakMap<Owner, { value: Value; handle: WeakRef<Owner> }>()
  private readonly handles = new Set<WeakRef<Owner>>()
  private readonly collected = new FinalizationRegistry<WeakRef<Owner>>((handle) => this.handles.delete(handle))

  constructor(make: (material: Owner) => Value, free: (value: Value) => void) {
    this.make = make
    this.free = free
  }

  of(material: Owner): Value {
    let entry = this.entries.get(material)
    if (!entry) {
      this.entries.set(material, (entry = { value: this.make(material), handle: new WeakRef(material) }))
      this.handles.add(entry.handle)
      this.collected.register(material, entry.handle, entry.handle)
      eventsOf(material).addEventListener('dispose', this.onDisposed)
    }
    return entry.value
  }

  dispose(): void {
    for (const handle of this.handles) this.release(handle.deref())
  }

  private readonly onDisposed = (event: { target: unknown }): void => this.release(event.target as Owner)

  private release(material: Owner | undefined): void {
    const entry = material && this.entries.get(material)
    if (!entry) return
    eventsOf(material).removeEventListener('dispose', this.onDisposed)
    this.entries.delete(material)
    this.handles.delete(entry.handle)
    this.collected.unregister(entry.handle)
    this.free(entry.value)
  }
}

import { EventDispatcher, InstancedBufferAttribute } from 'three'
import type { InstancedMesh } from 'three'
import type { Drawable } from '../../../core/drawables.ts'
import type { BatchInternals } from '../../../core/scene/culling/batches.ts'
import { standIn } from '../../../core/standIn.ts'
import { onlyItems } from '../../shared/subsets.ts'

/** Stand-ins that are kept from pass to pass. The last one of a kind to go takes its shaders with it. */
const KEPT = 64
const LEAST_INSTANCES = 64

/**
 * Objects that three is to draw in place of the app's: a subset of instances or batch items, or a proxy's shape. three
 * keeps buffers for each object that it has drawn until that is disposed of, so these are reused and then freed.
 */
export class StandIns {
  /** The least recently used first. `builtOn` is what a stand-in may have copied parts of. */
  private readonly kept = new Map<Drawable, { object: Drawable; builtOn: unknown }>()

  /** For what is itself a stand-in, made for one pick. */
  whole(object: Drawable): Drawable {
    return this.keep(object, null, () => ({}))
  }

  /** Drawn as a point at each vertex. */
  points(object: Drawable): Drawable {
    return this.keep(object, null, () => ({
      isPoints: true,
      isSprite: false,
      isLine: false,
      isMesh: false,
      pointsOf: object,
    }))
  }

  instances(mesh: InstancedMesh, items: Uint32Array): Drawable {
    const capacity = Math.max(LEAST_INSTANCES, 2 ** Math.ceil(Math.log2(items.length)))
    const held = this.kept.get(mesh)?.builtOn as number | undefined
    const object = this.keep(mesh, Math.max(capacity, held ?? 0), () => ({
      instanceMatrix: new InstancedBufferAttribute(new Float32Array(capacity * 16), 16),
      // Only their alpha counts, which an instance's colour does not have.
      instanceColor: null,
    })) as InstancedMesh
    items.forEach((item, at) =>
      object.instanceMatrix.array.set(mesh.instanceMatrix.array.subarray(item * 16, item * 16 + 16), at * 16),
    )
    object.instanceMatrix.needsUpdate = true
    return Object.assign(object, { count: items.length })
  }

  batch(batch: Drawable & BatchInternals, items: Uint32Array): Drawable {
    const object = this.keep(batch, batch._matricesTexture, () => ({}))
    return Object.assign(object, { _instanceInfo: onlyItems(batch, items) })
  }

  /** Call when the pass has been submitted. */
  trim(most: number = KEPT): void {
    for (const source of this.kept.keys()) if (this.kept.size > most) this.free(source)
  }

  dispose(): void {
    this.trim(0)
  }

  private keep(source: Drawable, builtOn: unknown, overrides: () => object): Drawable {
    if (this.kept.get(source)?.builtOn !== builtOn) this.free(source)
    const { addEventListener, removeEventListener, dispatchEvent } = EventDispatcher.prototype
    const events = { _listeners: undefined, addEventListener, removeEventListener, dispatchEvent }
    const entry = this.kept.get(source) ?? { object: standIn(source, { ...events, ...overrides() }), builtOn }
    this.kept.delete(source)
    this.kept.set(source, entry)
    return entry.object
  }

  private free(source: Drawable): void {
    const object = this.kept.get(source)?.object as InstancedMesh | undefined
    this.kept.delete(source)
    object?.dispatchEvent({ type: 'dispose' })
    if (object && object.instanceMatrix !== (source as InstancedMesh).instanceMatrix) object.instanceMatrix.dispose()
  }
}

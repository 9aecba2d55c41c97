import type { WebGPURenderer } from 'three/webgpu'
import { internalsOf } from './internals.ts'

/** Tells when a renderer has lost its device, or on the fallback its context. three never gets either back. */
export class DeviceWatch {
  private readonly renderer: WebGPURenderer
  private readonly listeners = new Set<() => void>()
  private lost = false

  constructor(renderer: WebGPURenderer) {
    this.renderer = renderer
    // three keeps quiet about a device that was destroyed. The promise outlives the view, so it must not hold this.
    void internalsOf(renderer).backend.device?.lost.then(DeviceWatch.weakly(new WeakRef(this)))
  }

  isLost(): boolean {
    const { _isDeviceLost, backend } = internalsOf(this.renderer)
    return this.lost || _isDeviceLost || backend.gl?.isContextLost() === true
  }

  subscribe(listener: () => void): () => void {
    const canvas = this.renderer.domElement
    this.listeners.add(listener)
    canvas.addEventListener('webglcontextlost', listener)
    return () => {
      this.listeners.delete(listener)
      canvas.removeEventListener('webglcontextlost', listener)
    }
  }

  private static weakly(handle: WeakRef<DeviceWatch>): () => void {
    return () => {
      const watch = handle.deref()
      if (!watch) return
      watch.lost = true
      for (const listener of watch.listeners) listener()
    }
  }
}

import type { WebGLRenderer } from 'three'
import { PickingError } from '../errors.ts'
import type { View } from '../view.ts'
import { IdPass } from './IdPass.ts'

export function assertWebGl(renderer: WebGLRenderer): void {
  if (!('isWebGPURenderer' in renderer) && renderer.properties) return
  const message = 'Only WebGLRenderer can be picked and outlined: WebGPURenderer is not supported yet.'
  throw new PickingError('unsupported-renderer', message)
}

export interface PassLease {
  readonly pass: IdPass
  release(): void
}

/** Gives everything in one view the same ID pass, and frees it when the last of them has gone. */
export class ViewPasses {
  private readonly shared = new Map<View, { pass: IdPass; users: number }>()

  /** `onContextLost` should free the caller's own GPU objects: they are dead, and freeing them later is an error. */
  lease(view: View, onContextLost: () => void): PassLease {
    const { renderer } = view
    assertWebGl(renderer)
    const entry = this.shared.get(view) ?? { pass: new IdPass(renderer), users: 0 }
    this.shared.set(view, entry)
    entry.users++
    const lost = (): void => {
      entry.pass.dispose()
      onContextLost()
    }
    renderer.domElement.addEventListener('webglcontextlost', lost)
    return {
      pass: entry.pass,
      release: () => {
        renderer.domElement.removeEventListener('webglcontextlost', lost)
        if (--entry.users > 0) return
        entry.pass.dispose()
        this.shared.delete(view)
      },
    }
  }
}

import { RGBAIntegerFormat, UnsignedIntType } from 'three'
import type { RenderTargetOptions } from 'three'
import { WindowTarget } from '../WindowTarget.ts'
import { IdTables } from '../../shared/IdTables.ts'

/** What an ID pass draws into. Each texel holds the id, the index, the eye-space z and a detail, 32 bits each. */
export class IdTarget extends WindowTarget {
  readonly tables: IdTables = new IdTables()

  constructor(more?: () => RenderTargetOptions) {
    super(() => ({ format: RGBAIntegerFormat, type: UnsignedIntType, stencilBuffer: true, ...more?.() }))
  }

  override dispose(): void {
    super.dispose()
    this.tables.dispose()
  }
}

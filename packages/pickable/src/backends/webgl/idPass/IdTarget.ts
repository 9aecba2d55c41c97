import { RGBAIntegerFormat, UnsignedIntType } from 'three'
import type { RenderTargetOptions, WebGLRenderer } from 'three'
import { IdTables } from '../../shared/IdTables.ts'
import { WindowTarget } from '../WindowTarget.ts'
import { StackTarget } from './StackTarget.ts'

/** What an ID pass draws into. Each texel holds the id, the index, the eye-space z and a detail, 32 bits each. */
export class IdTarget extends WindowTarget {
  readonly tables: IdTables = new IdTables()
  private stacks: StackTarget | null = null

  constructor(more?: () => RenderTargetOptions) {
    super(() => ({ format: RGBAIntegerFormat, type: UnsignedIntType, stencilBuffer: true, ...more?.() }))
  }

  /** Made when first needed. */
  stacksFor(renderer: WebGLRenderer): StackTarget | null {
    return (this.stacks ??= StackTarget.for(renderer))
  }

  override dispose(): void {
    super.dispose()
    this.tables.dispose()
    this.stacks?.dispose()
    this.stacks = null
  }
}

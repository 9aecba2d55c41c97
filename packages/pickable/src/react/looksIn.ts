import type { StoreExtension } from '../backends/extension.ts'
import type { LookSource } from '../core/backend/LookPainter.ts'
import type { Registry } from '../core/store/registry.ts'
import type { AnyView } from '../core/view.ts'

/** What the `<Appearance>`s of a view's renderer say, if it has any. */
export function looksIn(registry: Registry, { renderer }: AnyView): LookSource | undefined {
  return (registry.extension as StoreExtension | undefined)?.looks.get(renderer)
}

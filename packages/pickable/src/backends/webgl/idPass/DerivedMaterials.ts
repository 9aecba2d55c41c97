import type { Material } from 'three'
import { askPackages } from '../../../core/compat/packages.ts'
import type { Drawable } from '../../../core/drawables.ts'
import { PerMaterial } from '../../shared/PerMaterial.ts'
import { DerivedMaterial } from './DerivedMaterial.ts'
import type { DerivationContext } from './DerivedMaterial.ts'

/** One derived material per source, and one more for each object that gives the source a shader of its own. */
export class DerivedMaterials {
  private readonly context: DerivationContext
  private readonly bySource = new PerMaterial<Map<Drawable | null, DerivedMaterial>>(
    () => new Map(),
    (variants) => variants.forEach((derived) => derived.dispose()),
  )

  constructor(context: DerivationContext) {
    this.context = context
  }

  of(source: Material, object: Drawable | null = null): DerivedMaterial {
    const variants = this.bySource.of(source)
    let derived = variants.get(object)
    if (!derived) {
      for (const [other, made] of variants) {
        if (!other || other.parent) continue
        made.dispose()
        variants.delete(other)
      }
      derived = new DerivedMaterial(source, this.context, object ? askPackages('indexAttributeOf', object) : undefined)
      variants.set(object, derived)
    }
    return derived
  }

  dispose(): void {
    this.bySource.dispose()
  }
}

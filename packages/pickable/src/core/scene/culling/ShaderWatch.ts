import type { Material } from 'three'
import type { ShaderFacts } from '../../backend/Backend.ts'
import { hasMaterialHook, materialsOf } from '../../drawables.ts'
import type { Drawable } from '../../drawables.ts'
import { paddingOf } from './margins.ts'

/** One material on one kind of object. */
interface Use {
  object: Drawable
  material: Material
  version: number
  reach: number
}

const isSameKind = (one: Drawable, other: Drawable): boolean =>
  one.constructor === other.constructor &&
  Boolean(one.geometry.morphAttributes.position) === Boolean(other.geometry.morphAttributes.position)

/**
 * Notices when a material starts or stops moving vertices. Neither its properties nor its `version` tell: a hook can
 * make any shader, and three updates a transparent, double-sided material in every frame. So the backend is asked.
 */
export class ShaderWatch {
  private readonly shaders: ShaderFacts
  private readonly uses: Use[] = []

  constructor(objects: readonly Drawable[], shaders: ShaderFacts) {
    this.shaders = shaders
    const byMaterial = new Map<Material, Drawable[]>()
    for (const object of objects) {
      for (const material of materialsOf(object)) {
        const kinds = byMaterial.get(material) ?? []
        if (!material || kinds.some((other) => isSameKind(object, other))) continue
        byMaterial.set(material, [...kinds, object])
        this.uses.push({ object, material, version: material.version, reach: this.reachOf(object, material) })
      }
    }
  }

  get size(): number {
    return this.uses.length
  }

  /** `'updated'` asks only about the materials that have had `needsUpdate` set. */
  hasChanged(among: 'all' | 'updated'): boolean {
    return this.uses.some((use) => {
      const { object, material, version, reach } = use
      use.version = material.version
      return (among === 'all' || version !== material.version) && !Object.is(this.reachOf(object, material), reach)
    })
  }

  /** How far the material displaces vertices, or -1 if it may move them in any other way. */
  private reachOf(object: Drawable, material: Material): number {
    const moves = hasMaterialHook(material) || this.shaders.movesVertices(object, material)
    return moves ? -1 : paddingOf(object, material, true)
  }
}

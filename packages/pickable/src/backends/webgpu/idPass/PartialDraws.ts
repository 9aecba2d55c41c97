import type { GeometryGroup, InstancedMesh, Material } from 'three'
import type { Drawable } from '../../../core/drawables.ts'
import { OCCLUDER } from '../../../core/pickIds.ts'
import type { PickIds } from '../../../core/pickIds.ts'
import { isStandIn } from '../../../core/standIn.ts'
import { addsLight } from '../../shared/coverage.ts'
import { indicesAndIdsOf, isPerInstance, primitivesIn, rangesOf } from '../../shared/subsets.ts'
import type { DerivedMaterial } from './DerivedMaterial.ts'
import type { Draw } from './drawOrder.ts'
import { StandIns } from './StandIns.ts'

/** What to hand to three in place of an object, so that only its subset is drawn. */
export interface PartialDraw {
  object: Drawable
  /** One draw call each. */
  groups: (GeometryGroup | null)[]
  ids: PickIds
  /** For a subset of instances: the true index and the id of each. */
  indicesAndIds?: Uint32Array
}

/** WebGPU has eight vertex buffers. With no room for the matrices, three builds them into the shader's bindings. */
const MOST_ATTRIBUTES = 7

const hasNodes = (material: Material): boolean => Object.values(material).some((value) => value?.isNode)

/** Draws subsets, where that cannot change how they look. The app's buffers are never changed. */
export class PartialDraws {
  private readonly standIns = new StandIns()
  private readonly pointStandIns = new StandIns()

  of({ listed, group }: Draw, derived: DerivedMaterial): PartialDraw {
    const { object, subset } = listed
    // With no id the shader would drop the vertices, and so leave the stencil unwritten.
    const ids = listed.ids || OCCLUDER
    if (listed.slots) {
      const groups =
        subset && !object.geometry.indirect ? rangesOf(object, primitivesIn(object, group, subset)) : [group]
      return { object: this.pointStandIns.points(object), groups, ids }
    }
    const whole = { object: isStandIn(object) ? this.standIns.whole(object) : object, groups: [group], ids }
    // An indirect draw takes its range from a buffer.
    if (!subset || object.geometry.indirect || whole.object !== object) return whole
    if (object.isBatchedMesh) return { ...whole, object: this.standIns.batch(object, subset) }
    if (!object.isInstancedMesh) return { ...whole, groups: rangesOf(object, primitivesIn(object, group, subset)) }
    const readsInstances = derived.readsInstances ?? hasNodes(derived.source)
    const { attributes } = object.geometry
    const readsOwn = Object.keys(attributes).some(
      (name) =>
        isPerInstance(attributes[name]!) &&
        (name === 'color' || (derived.attributeNames?.has(name) ?? hasNodes(derived.source))),
    )
    // Additive light is judged by its colour, which may differ by instance.
    const isColored = addsLight(derived.source) && (object as InstancedMesh).instanceColor
    if (readsOwn || isColored || readsInstances || Object.keys(attributes).length > MOST_ATTRIBUTES) return whole
    const some = this.standIns.instances(object as InstancedMesh, subset)
    return { ...whole, object: some, indicesAndIds: indicesAndIdsOf(subset, ids) }
  }

  /** Call when the pass has been submitted. */
  trim(): void {
    this.standIns.trim()
    this.pointStandIns.trim()
  }

  dispose(): void {
    this.standIns.dispose()
    this.pointStandIns.dispose()
  }
}

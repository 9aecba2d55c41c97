import { Frustum, Matrix4 } from 'three'
import type { RenderList } from '../backend/RenderList.ts'
import { askPackages } from '../compat/packages.ts'
import { isDrawable, materialsOf } from '../drawables.ts'
import { warn } from '../errors.ts'
import { itemCountOf, itemKindOf } from '../items.ts'
import type { CulledObject } from '../scene/buildRenderList.ts'
import type { ViewResources } from '../scene/ViewResources.ts'
import { faultOf, indexedObjectsOf } from '../store/featuresOf.ts'
import { indexSourceOf } from '../store/registry.ts'
import type { PickableRecord, Registry } from '../store/registry.ts'
import type { PickTarget } from './PickTarget.ts'

declare const process: { env: { NODE_ENV?: string } }

/** Either adds several milliseconds to each pick. */
const MANY_OBJECTS = 200
const MANY_VERTICES = 500_000

const boundsWarning = (): { isGiven: boolean } => ({ isGiven: false })

function checkBounds({ objects, camera }: RenderList<CulledObject>, resources: ViewResources): void {
  const once = resources.part(boundsWarning)
  // Until it has been drawn, nothing is known of what a hook does.
  if (once.isGiven || resources.culler.subtrees.renders === 0) return
  const { bounds } = resources.culler
  const shown = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  )
  const unbounded = objects.flatMap(({ object, extent }) => {
    const sphere = object.frustumCulled && !object.isInstancedMesh && object.geometry.boundingSphere
    if (extent || (sphere && !shown.intersectsSphere(sphere.clone().applyMatrix4(object.matrixWorld)))) return []
    // A stated bound would not help where the vertices are known only to the GPU.
    if (!bounds.culls || !bounds.boxes.restBoxOf(object.geometry)) return []
    const material = materialsOf(object).find((one) => one && (object.isPoints || !bounds.isBuiltIn(object, one)))
    return material ? { object, material } : []
  })
  let vertices = 0
  for (const { object } of unbounded) {
    const { index, attributes } = object.geometry
    vertices += (index ?? attributes.position!).count * (itemKindOf(object) === 'instance' ? itemCountOf(object) : 1)
  }
  if (unbounded.length < MANY_OBJECTS && vertices < MANY_VERTICES) return
  once.isGiven = true
  const { object, material } = unbounded[0]!
  warn(
    `Each pick draws ${unbounded.length} object(s) with ${vertices} vertices in full, because a shader or a render hook ` +
      `may move them anywhere. One has the material "${material.name || material.type}". Set userData.pickPadding on ` +
      'the object or its material to the furthest that a vertex moves, and for points pickPointSize to their greatest width.',
    object,
  )
}

const checkedRecords = (): WeakSet<object> => new WeakSet()

function checkIndexed(targets: readonly PickTarget[], resources: ViewResources): void {
  const checked = resources.part(checkedRecords)
  for (const { selects } of targets) {
    if (!selects || selects.indexed || checked.has(selects.record)) continue
    const { id, object, options } = selects.record
    if (!options.indexed || options.indexBy || options.proxy) continue
    checked.add(selects.record)
    let hasItems = false
    object.traverse((node) => {
      hasItems ||= isDrawable(node) ? itemKindOf(node) !== null : !!askPackages('meshBehind', node)
    })
    if (hasItems) continue
    warn(
      `Pickable "${id}" is indexed, but holds no instances, batch items or points, so it is selected whole. ` +
        'Give it indexBy="face" or indexBy={{ attribute }}, or leave out indexed.',
    )
  }
}

/** Says once, in development, that picks are slow for want of a stated bound, or that `indexed` does nothing. */
export function warnInDevelopment(
  resources: ViewResources,
  lists: readonly RenderList<CulledObject>[],
  targets: readonly PickTarget[],
): void {
  try {
    // Bundlers replace this, and then drop the rest from a production build.
    if (process.env.NODE_ENV !== 'production') {
      for (const list of lists) checkBounds(list, resources)
      checkIndexed(targets, resources)
    }
  } catch {
    // Without a bundler there is no `process`.
  }
}

const checkedSources = (): WeakMap<PickableRecord, unknown> => new WeakMap()

/** Says once for each `indexBy` that it does not work, and why. */
export function warnOfIndexBy(resources: ViewResources, registry: Registry, record: PickableRecord): void {
  const checked = resources.part(checkedSources)
  const source = indexSourceOf(record.options)
  if (checked.get(record) === source) return
  checked.set(record, source)
  const fault = faultOf(record.options.indexBy!, indexedObjectsOf(registry, record))
  if (fault) warn(`The indexBy of Pickable "${record.id}" does not work. ${fault}`)
}

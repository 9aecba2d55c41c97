import { BufferAttribute, BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from 'three'
import type { Object3D } from 'three'
import { measureProxy } from '../core/picking/Proxies.ts'
import { BoxCache } from '../core/scene/measure/BoxCache.ts'
import { isShownIn } from '../core/scene/traverse.ts'
import type { ViewResources } from '../core/scene/ViewResources.ts'
import type { PickableRecord, Registry } from '../core/store/registry.ts'

/** Pairs of corners, where bits 0, 1 and 2 of a corner choose the high side in x, y and z. */
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7]

export interface BoundsSource {
  scene: Object3D
  registry: Registry
  resources: ViewResources
  records(): Iterable<PickableRecord | undefined>
}

/** The edges of Pickables' boxes, in world space and in one draw call. */
export class BoundsLines extends LineSegments<BufferGeometry, LineBasicMaterial> {
  source: BoundsSource | null = null
  private readonly cache = new BoxCache()
  private updating = false

  constructor() {
    super(new BufferGeometry(), new LineBasicMaterial({ toneMapped: false }))
    this.frustumCulled = false
    this.matrixWorldAutoUpdate = false
    this.raycast = () => {}
  }

  /** three calls this just before it draws, which is after every `useFrame` has moved things. */
  override updateMatrixWorld(): void {
    if (!this.source || this.updating) return
    this.updating = true
    try {
      this.write(this.corners(this.source))
    } finally {
      this.updating = false
    }
  }

  private corners({ scene, registry, resources, records }: BoundsSource): number[] {
    const positions: number[] = []
    const corner = new Vector3()
    for (const record of records()) {
      if (!record || !isShownIn(record.object, scene)) continue
      record.object.updateWorldMatrix(true, false)
      record.object.updateMatrixWorld()
      const { box } = measureProxy(registry, record.object, { cache: this.cache, looks: resources.looks })
      if (box.isEmpty()) continue
      const { min, max } = box
      for (const at of EDGES) {
        corner.set(at & 1 ? max.x : min.x, at & 2 ? max.y : min.y, at & 4 ? max.z : min.z)
        corner.applyMatrix4(record.object.matrixWorld).toArray(positions, positions.length)
      }
    }
    return positions
  }

  private write(positions: number[]): void {
    let attribute = this.geometry.getAttribute('position') as BufferAttribute | undefined
    if (!attribute || attribute.array.length < positions.length) {
      this.geometry.dispose()
      this.geometry.setAttribute(
        'position',
        (attribute = new BufferAttribute(new Float32Array(positions.length * 2), 3)),
      )
    }
    attribute.set(positions).needsUpdate = true
    this.geometry.setDrawRange(0, positions.length / 3)
    this.material.visible = positions.length > 0
  }
}

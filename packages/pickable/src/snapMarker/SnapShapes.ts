import { DoubleSide, Group, Mesh, MeshBasicMaterial, PlaneGeometry, RingGeometry, Vector3 } from 'three'
import type { Camera, ColorRepresentation } from 'three'
import { CameraSnapshot } from '../core/scene/CameraSnapshot.ts'
import type { Hit } from '../core/store/hit.ts'

/** In CSS pixels. */
const EDGE_WIDTH = 2

/** The marker of a snap. It is placed in world space as it is drawn, wherever it is mounted and whichever camera looks. */
export class SnapShapes extends Group {
  private readonly paint = new MeshBasicMaterial({
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
    transparent: true,
    toneMapped: false,
    fog: false,
  })
  private readonly rings = {
    vertex: new RingGeometry(0.45, Math.SQRT1_2, 4, 1, Math.PI / 4),
    midpoint: new RingGeometry(0.42, 0.8, 3, 1, Math.PI / 2),
    edge: new RingGeometry(0.45, Math.SQRT1_2, 4),
  }
  private readonly ring = new Mesh(this.rings.vertex, this.paint)
  private readonly edge = new Mesh(new PlaneGeometry(), this.paint)
  private readonly viewHeight: () => number
  private hit: Hit | null | undefined
  private size = 0

  /** `viewHeight` is in CSS pixels. */
  constructor(viewHeight: () => number) {
    super()
    this.viewHeight = viewHeight
    this.paint.forceSinglePass = true
    for (const mesh of [this.ring, this.edge]) {
      Object.assign(mesh, { frustumCulled: false, renderOrder: Infinity, matrixWorldAutoUpdate: false, visible: false })
      mesh.raycast = () => {}
      mesh.onBeforeRender = (_renderer, _scene, camera) => this.place(camera)
      this.add(mesh)
    }
  }

  show(hit: Hit | null | undefined, size: number, color: ColorRepresentation): void {
    this.hit = hit
    this.size = size
    this.paint.color.set(color)
    this.ring.visible = !!hit?.snap
    this.ring.geometry = this.rings[hit?.snap?.kind ?? 'vertex']
    this.edge.visible = !!hit?.snap && 'ends' in hit.snap
  }

  override dispose(): void {
    for (const owned of [this.paint, ...Object.values(this.rings), this.edge.geometry]) owned.dispose()
  }

  private place(camera: Camera): void {
    const { point, snap } = this.hit!
    const { eyeToWorld, projection } = new CameraSnapshot(camera)
    const m = projection.elements
    const { z } = point.clone().applyMatrix4(eyeToWorld.clone().invert())
    const pixel = (2 * (m[11] * z + m[15])) / (m[5] * this.viewHeight())
    this.ring.matrixWorld
      .copy(eyeToWorld)
      .scale(new Vector3().setScalar(this.size * pixel))
      .setPosition(point)
    if (snap!.kind === 'vertex') return
    const [from, to] = snap!.ends
    const along = to.clone().sub(from)
    const across = this.hit!.ray.direction.clone()
      .cross(along)
      .setLength(EDGE_WIDTH * pixel)
    this.edge.matrixWorld
      .makeBasis(along, across, along.clone().cross(across).normalize())
      .setPosition(from.clone().lerp(to, 0.5))
  }
}

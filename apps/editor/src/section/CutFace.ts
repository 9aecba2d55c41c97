import {
  AlwaysDepth,
  BufferGeometry,
  Float32BufferAttribute,
  Mesh,
  MeshLambertMaterial,
  ShapeUtils,
  Vector3,
  type Material,
  type Matrix4,
  type Object3D,
  type Texture,
} from 'three'
import type { Region } from './loops.ts'

/** For a part whose colours are in a texture or on its vertices. */
const PLAIN_COLOR = '#c9a27a'

/** Closes a part where the section plane opens it. As the part's child, it is picked, outlined and hidden with it. */
export class CutFace extends Mesh<BufferGeometry, MeshLambertMaterial> {
  constructor(hatching: Texture) {
    // Seen from its front, all that was before it is cut away. So the order decides among faces that overlap.
    super(new BufferGeometry(), new MeshLambertMaterial({ map: hatching, depthFunc: AlwaysDepth }))
    this.castShadow = true
  }

  takeColorOf(source: Material): void {
    const { color, map, vertexColors } = source as Partial<MeshLambertMaterial>
    this.material.color.set(color && !map && !vertexColors ? color : PLAIN_COLOR)
  }

  /** The regions are in the plane's frame, and `spacing` is that of the hatching. */
  fill(part: Object3D, regions: readonly Region[], planeToWorld: Matrix4, spacing: number): void {
    const toPart = part.matrixWorld.clone().invert().multiply(planeToWorld)
    const isMirrored = toPart.determinant() < 0
    const [positions, uvs]: [number[], number[]] = [[], []]
    let area = 0
    for (const { outline, holes } of regions) {
      const triangles = ShapeUtils.triangulateShape(outline, holes)
      const points = [outline, ...holes].flat()
      area += Math.abs(ShapeUtils.area(outline))
      for (const triangle of triangles) {
        const corners = triangle.map((at) => points[at]!)
        if (ShapeUtils.isClockWise(corners) !== isMirrored) corners.reverse()
        for (const { x, y } of corners) {
          positions.push(...new Vector3(x, y, 0).applyMatrix4(toPart))
          uvs.push((x + y) / spacing, 0)
        }
      }
    }
    this.geometry.dispose()
    this.geometry = new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(positions, 3))
      .setAttribute('uv', new Float32BufferAttribute(uvs, 2))
    this.geometry.computeVertexNormals()
    // After all the parts, and the smallest last: a gear shows inside a housing that is modelled as one solid.
    this.renderOrder = 0.5 / (1 + area)
    if (this.parent !== part) part.add(this)
  }

  free(): void {
    this.removeFromParent()
    this.geometry.dispose()
    this.material.dispose()
  }
}

import {
  BufferGeometry,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from 'three'
import type { Camera, Line3, MaterialParameters, Object3D, Sprite } from 'three'
import type { ScenePass } from '../core/backend/RenderList.ts'
import { rectBetween } from '../core/rect.ts'
import type { Rect } from '../core/rect.ts'
import { isShownIn } from '../core/scene/traverse.ts'
import { addCoordinate } from './dialShapes.ts'
import type { Triangles } from './dialShapes.ts'
import type { MountedJoint } from './MountedJoint.ts'

/** What a gizmo shows, and the view that it is sized for. It is read before each frame. */
export interface GizmoSource {
  joint: MountedJoint | undefined
  camera: Camera
  /** The view's height and the dial's radius, in CSS pixels. */
  viewHeight: number
  radius: number
}

/** A sprite that shows a line of text. */
export interface GizmoLabel extends Sprite {
  /** In CSS pixels. */
  readonly width: number
  readonly height: number
  /** The share of its width that the text takes. */
  readonly filled: number
  write(text: string): void
}

export const ALWAYS_ON_TOP: MaterialParameters & { fog: false } = {
  transparent: true,
  depthTest: false,
  depthWrite: false,
  toneMapped: false,
  fog: false,
}

/** As the panels' number fields read it. */
const LENGTH: Intl.NumberFormatOptions = {
  maximumFractionDigits: 3,
  useGrouping: false,
  signDisplay: 'negative',
  numberingSystem: 'latn',
}

function describe({ shape, values }: MountedJoint): string {
  const parts = shape.coordinates.map(({ kind }, at) =>
    kind === 'rotation'
      ? `${Math.round(MathUtils.radToDeg(values[at]!))}°`
      : values[at]!.toLocaleString(undefined, LENGTH),
  )
  const isFixed = shape.coordinates.every(({ min, max }) => min === max)
  return parts.join('  ') + (isFixed ? ', fixed by its limits' : '')
}

/** Roughly where a link lies, in world space: among the things attached to it, unless they all sit on its origin. */
function middleOf(link: Object3D): Vector3 | null {
  const sum = new Vector3()
  for (const child of link.children) sum.add(child.position)
  return sum.lengthSq() > 0 ? link.localToWorld(sum.divideScalar(link.children.length)) : null
}

/** A joint's axis, limits and value, at a fixed size on the screen. */
export class Gizmo extends Group {
  source: (() => GizmoSource) | null = null
  readonly dial: Mesh<BufferGeometry, MeshBasicMaterial> = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({ ...ALWAYS_ON_TOP, side: DoubleSide, forceSinglePass: true, vertexColors: true }),
  )
  /** The joint that was last drawn, and for each of its coordinates the lines that drag it, in world space. */
  shown: { joint: MountedJoint; handles: Line3[][] } | null = null
  private readonly label: GizmoLabel
  private handles: Line3[][] = []
  private drawn = ''

  constructor(label: GizmoLabel) {
    super()
    this.label = label
    this.renderOrder = 1000
    for (const part of [this.dial, this.label])
      this.add(Object.assign(part, { frustumCulled: false, raycast: () => {} }))
  }

  /** three calls this just before it draws, which is after every `useFrame` has moved things. */
  override updateMatrixWorld(): void {
    const source = this.source?.()
    const joint = source?.joint
    this.visible = joint !== undefined && joint.values.length > 0
    this.shown = null
    if (!source || !joint || !this.visible) return
    const { camera, viewHeight, radius } = source
    const frames = joint.values.map((_, at) => joint.frameOf(at))
    const centre = new Vector3().setFromMatrixPosition(frames.at(-1)!)
    camera.updateWorldMatrix(true, false)
    const projection = camera.projectionMatrix.elements
    const w = centre.clone().applyMatrix4(camera.matrixWorldInverse).z * projection[11] + projection[15]
    const pixel = Math.abs((2 * w) / projection[5] / viewHeight)

    this.drawDial(joint, frames, radius * pixel)
    this.shown = { joint, handles: this.handles }
    this.label.write(describe(joint))
    this.label.matrixWorld.copy(
      new Matrix4().makeScale(this.label.width * pixel, this.label.height * pixel, 1).setPosition(centre),
    )
    this.label.center.set(0.5, -(radius * 1.15) / this.label.height)
  }

  /** The pixels that the label's text takes in a pass. */
  labelRectIn({ scene, camera, viewport }: ScenePass): Rect | null {
    const { label } = this
    if (!isShownIn(label, scene) || !label.layers.test(camera.layers)) return null
    const centre = new Vector3().setFromMatrixPosition(label.matrixWorld).applyMatrix4(camera.matrixWorldInverse)
    if (centre.z >= 0) return null
    const size = new Vector3().setFromMatrixScale(label.matrixWorld)
    const pixelAt = (across: number, up: number): [number, number] => {
      const { x, y } = new Vector3(across, up - label.center.y, 0)
        .multiply(size)
        .add(centre)
        .applyMatrix4(camera.projectionMatrix)
      return [
        Math.round(viewport.x + (viewport.width * (x + 1)) / 2),
        Math.round(viewport.y + (viewport.height * (y + 1)) / 2),
      ]
    }
    return rectBetween(...pixelAt(-label.filled / 2, 0), ...pixelAt(label.filled / 2, 1))
  }

  free(): void {
    for (const owned of [this.dial.geometry, this.dial.material, this.label.material, this.label.material.map!])
      owned.dispose()
  }

  private drawDial({ shape, values, body }: MountedJoint, frames: readonly Matrix4[], size: number): void {
    const state = JSON.stringify([shape.coordinates, values, frames, size])
    if (state === this.drawn) return
    this.drawn = state
    const triangles: Triangles = { positions: [], colors: [] }
    const link = middleOf(body.object)
    this.handles = shape.coordinates.map((coordinate, at) => {
      const frame = frames[at]!
      const towards = link?.clone().applyMatrix4(frame.clone().invert()) ?? new Vector3()
      return addCoordinate(triangles, coordinate, values[at]!, frame, size / frame.getMaxScaleOnAxis(), towards)
    })
    const { geometry } = this.dial
    geometry.dispose()
    geometry.setAttribute('position', new Float32BufferAttribute(triangles.positions, 3))
    geometry.setAttribute('color', new Float32BufferAttribute(triangles.colors, 4))
  }
}

import {
  BufferGeometry,
  CanvasTexture,
  DoubleSide,
  Float32BufferAttribute,
  Group,
  MathUtils,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  Sprite,
  SpriteMaterial,
  SRGBColorSpace,
  Vector3,
} from 'three'
import type { Camera, Object3D } from 'three'
import { addCoordinate } from './gizmoShapes.ts'
import type { Triangles } from './gizmoShapes.ts'
import type { MountedJoint } from './MountedJoint.ts'

export interface GizmoSource {
  joint: MountedJoint | undefined
  camera: Camera
  /** The view's height and the dial's radius, in CSS pixels. */
  viewHeight: number
  radius: number
}

const OVER_ALL = { transparent: true, depthTest: false, depthWrite: false, toneMapped: false, fog: false }
const LABEL = { width: 320, height: 24, sharpness: 2 }

function describe({ shape, values }: MountedJoint): string {
  const parts = shape.coordinates.map(({ kind }, at) =>
    kind === 'rotation' ? `${Math.round(MathUtils.radToDeg(values[at]!))}°` : String(Number(values[at]!.toFixed(3))),
  )
  return parts.join('  ')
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
    new MeshBasicMaterial({ ...OVER_ALL, side: DoubleSide, forceSinglePass: true, vertexColors: true }),
  )
  private readonly page = document.createElement('canvas')
  private readonly label = new Sprite(new SpriteMaterial({ ...OVER_ALL, map: new CanvasTexture(this.page) }))
  private drawn = ''
  private text = ''

  constructor() {
    super()
    Object.assign(this.page, { width: LABEL.width * LABEL.sharpness, height: LABEL.height * LABEL.sharpness })
    this.label.material.map!.colorSpace = SRGBColorSpace
    this.renderOrder = 1000
    for (const part of [this.dial, this.label])
      this.add(Object.assign(part, { frustumCulled: false, raycast: () => {} }))
  }

  /** three calls this just before it draws, which is after every `useFrame` has moved things. */
  override updateMatrixWorld(): void {
    const source = this.source?.()
    const joint = source?.joint
    this.visible = joint !== undefined && joint.values.length > 0
    if (!source || !joint || !this.visible) return
    const { camera, viewHeight, radius } = source
    const frames = joint.values.map((_, at) => joint.frameOf(at))
    const centre = new Vector3().setFromMatrixPosition(frames.at(-1)!)
    camera.updateWorldMatrix(true, false)
    const projection = camera.projectionMatrix.elements
    const w = centre.clone().applyMatrix4(camera.matrixWorldInverse).z * projection[11] + projection[15]
    const pixel = Math.abs((2 * w) / projection[5] / viewHeight)

    this.drawDial(joint, frames, radius * pixel)
    this.write(describe(joint))
    this.label.matrixWorld.copy(
      new Matrix4().makeScale(LABEL.width * pixel, LABEL.height * pixel, 1).setPosition(centre),
    )
    this.label.center.set(0.5, -(radius * 1.15) / LABEL.height)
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
    shape.coordinates.forEach((coordinate, at) => {
      const frame = frames[at]!
      const towards = link?.clone().applyMatrix4(frame.clone().invert()) ?? new Vector3()
      addCoordinate(triangles, coordinate, values[at]!, frame, size / frame.getMaxScaleOnAxis(), towards)
    })
    const { geometry } = this.dial
    geometry.dispose()
    geometry.setAttribute('position', new Float32BufferAttribute(triangles.positions, 3))
    geometry.setAttribute('color', new Float32BufferAttribute(triangles.colors, 4))
  }

  private write(text: string): void {
    if (text === this.text) return
    this.text = text
    const pen = this.page.getContext('2d')!
    pen.reset()
    pen.scale(LABEL.sharpness, LABEL.sharpness)
    Object.assign(pen, {
      font: '600 13px system-ui, sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: '#000c',
    })
    const width = pen.measureText(text).width + 14
    pen.roundRect((LABEL.width - width) / 2, 1, width, LABEL.height - 2, 6)
    pen.fill()
    pen.fillStyle = '#fff'
    pen.fillText(text, LABEL.width / 2, LABEL.height / 2 + 1)
    this.label.material.map!.needsUpdate = true
  }
}

import { Group, Matrix4, Object3D, Vector3 } from 'three'
import type { Camera, Quaternion, Ray } from 'three'
import { TransformControls } from 'three/addons/controls/TransformControls.js'
import { DragCamera } from '../core/picking/DragCamera.ts'
import { CameraSnapshot } from '../core/scene/CameraSnapshot.ts'
import { HandlesCamera } from './HandlesCamera.ts'
import type { GizmoMode } from './Move.ts'
import { OneCameraGroup } from './OneCameraGroup.ts'

export interface GizmoSnaps {
  /** Moves in whole steps of this many world units, from where the drag began. */
  translationSnap?: number | null
  /** Turns in whole steps of this many radians. */
  rotationSnap?: number | null
  /** Scales by whole multiples of this factor. */
  scaleSnap?: number | null
}

/** The axes that a gizmo has handles for. */
export type GizmoAxes = 'x' | 'y' | 'z' | 'xy' | 'xz' | 'yz' | 'xyz'

/** Where the handles stand, and how they look. */
export interface HandlesPlace {
  position: Vector3
  quaternion: Quaternion
  mode: GizmoMode
  size: number
  axes: GizmoAxes
  camera: Camera
}

/** A position on the screen in normalised coordinates, or the ray of a pointer in space. */
export type HandlesPointer = readonly [x: number, y: number] | Ray

/** A handle that is held. */
interface Grabbed extends HandlesPlace {
  pointer: HandlesPointer
  dragCamera: DragCamera
  /** The camera at the press. */
  seen: CameraSnapshot
}

/** What the controls have in every version, and their types leave out. The points count from the handles' centre. */
type Controls = TransformControls & Record<'pointStart' | 'pointEnd' | 'eye', Vector3>

/** Above this cosine between its axis and the line of sight, a ring is open enough to be dragged round. */
const OPEN_RING = 0.35
/** A factor of 0 could never be scaled back, and a negative one turns instances inside out. */
const LEAST_FACTOR = 0.01
/** Dragging the middle handle by half the view's height scales by 2 to this power. */
const DOUBLINGS = 2

const snapped = (value: number, step?: number | null): number => (step! > 0 ? Math.round(value / step!) * step! : value)

const isRay = (pointer: HandlesPointer): pointer is Ray => 'origin' in pointer

/**
 * three's TransformControls on a pivot of their own. They listen to no element, and move nothing of the app's: a drag
 * only gives a change in world space.
 */
export class Handles extends Group {
  /** Asked before each render and each test of the pointer. `null` hides the handles. */
  placeOf: () => HandlesPlace | null = () => null
  /** The one camera that they are drawn for, outside a WebXR session. */
  cameraOf: () => Camera | null = () => null
  sessionCameraOf: () => Camera | null = () => null
  private readonly cameras = new HandlesCamera()
  private readonly controls = new TransformControls(this.cameras.flat) as Controls
  private readonly handle = new Object3D()
  private grabbed: Grabbed | null = null
  /** How far the handles have jumped since the press: on the screen, or in the world for a ray. */
  private readonly jump = new Vector3()

  constructor() {
    super()
    // The handles stand in world space, wherever they are declared.
    this.matrixWorldAutoUpdate = false
    this.controls.space = 'local'
    const drawn = new OneCameraGroup()
    drawn.cameraOf = () => this.sessionCameraOf() ?? this.cameraOf()
    drawn.contents.add(this.controls.getHelper())
    this.add(this.handle, drawn)
  }

  /** Here and not in a frame callback, so that the handles follow whatever has moved up to the render itself. */
  override updateMatrixWorld(force?: boolean): void {
    if (!this.grabbed) this.stand(this.placeOf())
    else this.controls.camera = this.cameras.facing(this.cameraOf() ?? this.grabbed.camera, this.handle.position)
    super.updateMatrixWorld(force)
  }

  /** The controls hold a huge unseen plane, which every ray of the app's would hit. `false` keeps rays from the children. */
  override raycast(): boolean {
    return false
  }

  /** The name of the handle that is under the pointer or held. */
  get lit(): string | null {
    return this.controls.axis
  }

  hover(pointer: HandlesPointer | null): void {
    if (this.grabbed) return
    if (pointer) this.controls.pointerHover(this.eventOf(pointer, -1))
    else this.controls.axis = null
  }

  /** Takes hold of the handle under the pointer. False if there is none. */
  grab(pointer: HandlesPointer): boolean {
    const { controls } = this
    const place = this.placeOf()
    this.stand(place)
    super.updateMatrixWorld()
    this.hover(pointer)
    if (!place || !controls.axis) return false
    this.jump.setScalar(0)
    this.hold(place, pointer)
    return true
  }

  /** Takes the held handle to where its things now stand. The pointer works it from there as if it had come along. */
  carryTo(place: HandlesPlace): void {
    const { position, quaternion, pointer } = this.grabbed!
    if (position.equals(place.position) && quaternion.equals(place.quaternion)) return
    const { camera } = place
    if (isRay(pointer)) this.jump.subVectors(place.position, position)
    else this.jump.copy(place.position).project(camera).sub(position.clone().project(camera))
    this.controls.dragging = false
    this.stand(place)
    this.hold(place, this.carried(pointer))
  }

  /** The change in world space since the grab. `last` is the change so far. */
  drag(given: HandlesPointer, camera: Camera, last: Matrix4, snaps: GizmoSnaps): Matrix4 {
    const { controls, handle } = this
    const pointer = this.carried(given)
    const { mode, position, quaternion } = this.grabbed!
    controls.rotationSnap = snaps.rotationSnap! > 0 ? snaps.rotationSnap! : null
    this.movePointer(pointer, camera, last)
    if (mode === 'translate') return this.shift(snaps.translationSnap)
    if (mode === 'rotate') this.followRing(pointer, snaps.rotationSnap)
    else this.limitScale(pointer, snaps.scaleSnap)
    const fromStart = new Matrix4().makeRotationFromQuaternion(quaternion).setPosition(position).invert()
    return new Matrix4().compose(position, handle.quaternion, handle.scale).multiply(fromStart)
  }

  /** Shows the held handles here until the next step, which it does not affect. */
  showAt(position: Vector3): void {
    this.handle.position.copy(position)
  }

  release(): void {
    this.grabbed = null
    this.controls.dragging = false
    this.controls.axis = null
  }

  free(): void {
    this.controls.getHelper().dispose()
  }

  private carried(pointer: HandlesPointer): HandlesPointer {
    const { jump } = this
    if (!isRay(pointer)) return [pointer[0] + jump.x, pointer[1] + jump.y]
    return pointer.clone().set(pointer.origin.clone().add(jump), pointer.direction)
  }

  /** The controls' types ask for an event. They take normalised coordinates, or `null` for their raycaster's ray. */
  private eventOf(pointer: HandlesPointer, button: number): PointerEvent | null {
    if (!isRay(pointer)) return { x: pointer[0], y: pointer[1], button } as PointerEvent
    this.controls.getRaycaster().ray.copy(pointer)
    return null
  }

  private hold(place: HandlesPlace, pointer: HandlesPointer): void {
    const { controls } = this
    // The plane that the pointer moves on depends on the handle, and a finger has not hovered over it for a frame.
    super.updateMatrixWorld()
    controls.pointerDown(this.eventOf(pointer, 0))
    controls.pointEnd.copy(controls.pointStart)
    place.camera.updateWorldMatrix(true, false)
    const dragCamera = new DragCamera(place.camera, place.position.clone().add(controls.pointStart))
    this.grabbed = { ...place, pointer, dragCamera, seen: new CameraSnapshot(place.camera) }
  }

  private movePointer(pointer: HandlesPointer, camera: Camera, last: Matrix4): void {
    const { controls, handle, cameras } = this
    const { position } = this.grabbed!
    controls.camera = cameras.facing(this.cameraFor(pointer, camera, last), position)
    // The plane that the pointer moves on goes through the handles. It must stay where the drag began.
    const shown = handle.position.clone()
    handle.position.copy(position)
    super.updateMatrixWorld()
    handle.position.copy(shown)
    controls.pointerMove(this.eventOf(pointer, -1))
  }

  /** The camera that a step of the drag is measured with. */
  private cameraFor(pointer: HandlesPointer, camera: Camera, last: Matrix4): Camera {
    const { position, dragCamera, seen } = this.grabbed!
    // A turn of the head must not tilt the plane that a hand moves on.
    if (isRay(pointer)) return this.cameras.asOf(seen, camera)
    camera.updateWorldMatrix(true, false)
    const now = dragCamera.step(camera, position.clone().add(this.controls.pointStart).applyMatrix4(last))
    return dragCamera.isFollowing ? this.cameras.asOf(now, camera) : camera
  }

  private stand(place: HandlesPlace | null): void {
    const { controls, handle } = this
    if (!place) {
      controls.detach()
      return
    }
    handle.position.copy(place.position)
    handle.quaternion.copy(place.quaternion)
    handle.scale.setScalar(1)
    controls.attach(handle)
    controls.mode = place.mode
    controls.size = place.size
    controls.showX = place.axes.includes('x')
    controls.showY = place.axes.includes('y')
    controls.showZ = place.axes.includes('z')
    controls.camera = this.cameras.facing(place.camera, place.position)
  }

  /** The controls' own snap would put the middle of the selection on the grid, and so take its parts off it. */
  private shift(step?: number | null): Matrix4 {
    const { position, quaternion } = this.grabbed!
    const along = this.handle.position.clone().sub(position).applyQuaternion(quaternion.clone().invert())
    const shift = along.fromArray(along.toArray().map((part) => snapped(part, step))).applyQuaternion(quaternion)
    this.handle.position.addVectors(position, shift)
    return new Matrix4().makeTranslation(shift)
  }

  /** The controls turn by how far the pointer has gone in one direction, which suits only a ring seen from its edge. */
  private followRing(pointer: HandlesPointer, step?: number | null): void {
    const { axis, eye, pointStart, pointEnd } = this.controls
    const { quaternion, pointer: first } = this.grabbed!
    const column = ['X', 'Y', 'Z'].indexOf(axis!)
    if (column < 0) return
    const normal = new Vector3().setComponent(column, 1).applyQuaternion(quaternion)
    const sightOf = (one: HandlesPointer): Vector3 => (isRay(one) ? one.direction : eye)
    if (Math.abs(normal.dot(sightOf(first))) < OPEN_RING) return
    const onRing = (point: Vector3, sight: Vector3): Vector3 =>
      point.clone().addScaledVector(sight, -point.dot(normal) / normal.dot(sight))
    const [from, to] = [onRing(pointStart, sightOf(first)), onRing(pointEnd, sightOf(pointer))]
    const angle = Math.atan2(from.clone().cross(to).dot(normal), from.dot(to))
    this.handle.quaternion.setFromAxisAngle(normal, snapped(angle, step)).multiply(quaternion)
  }

  /** How far the pointer has gone right and up, in halves of the view. A ray counts a quarter turn as the view. */
  private travelOf(pointer: HandlesPointer): number {
    const { pointer: first, position, seen } = this.grabbed!
    if (!isRay(pointer) && !isRay(first)) return pointer[0] - first[0] + pointer[1] - first[1]
    const { pointStart, pointEnd } = this.controls
    const toEye = seen.eyeToWorld.clone().invert()
    const [from, to] = [pointStart, pointEnd].map((point) => point.clone().add(position).applyMatrix4(toEye))
    return (to!.x - from!.x + to!.y - from!.y) / from!.length()
  }

  private limitScale(pointer: HandlesPointer, step?: number | null): void {
    const { scale } = this.handle
    const axis = this.controls.axis!

    // The controls divide by the press's distance from the centre, which on the middle handle is next to nothing.
    if (axis === 'XYZ') scale.setScalar(2 ** (DOUBLINGS * this.travelOf(pointer)))
    const least = step! > 0 ? step! : LEAST_FACTOR
    const limited = (factor: number, name: string): number =>
      axis.includes(name) && Number.isFinite(factor) ? Math.max(least, snapped(factor, step)) : 1
    scale.set(limited(scale.x, 'X'), limited(scale.y, 'Y'), limited(scale.z, 'Z'))
  }
}

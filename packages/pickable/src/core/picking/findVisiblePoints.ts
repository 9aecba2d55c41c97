import { Box3, Frustum, Matrix4, Object3D } from 'three'
import type { Scene, Vector3 } from 'three'
import type { IdBuffer } from '../backend/IdBuffer.ts'
import type { ScenePass } from '../backend/RenderList.ts'
import { PickingError } from '../errors.ts'
import { itemCountOf } from '../items.ts'
import { intersectRects, isEmptyRect, rectBetween, uniteRects } from '../rect.ts'
import type { Rect } from '../rect.ts'
import { CameraSnapshot } from '../scene/CameraSnapshot.ts'
import { updateBranch } from '../scene/culling/SceneCuller.ts'
import type { ShownPass } from '../scene/shown/ShownScene.ts'
import { ownerOfDrawn } from '../store/ownership.ts'
import type { Owner, PickableRecord } from '../store/registry.ts'
import type { ViewFrame } from '../ViewFrame.ts'
import { withFacesApart } from './drawn/readShapes.ts'
import { Screen } from './drawn/Screen.ts'
import { vertexCountOf } from './drawn/Shape.ts'
import { PickList } from './PickList.ts'
import type { PickSources } from './PickList.ts'
import { Sightline } from './Sightline.ts'
import type { Steps } from './steps.ts'

/** Their pixels fit in a texture on every GPU. */
const MOST_POINTS = 250_000
/** In an object with no more vertices than this, one triangle may span it. */
const COARSE_VERTICES = 1000

/** A point in the world space of one of a view's scenes. */
export interface ScenePoint {
  scene: Scene
  point: Vector3
}

export interface VisibilityOptions {
  /** Answers for the last frame that was drawn. */
  asShown?: boolean
  /** Objects that hide nothing, besides those that picks go through. */
  seesThrough?(object: Object3D): boolean
}

/** One point as one pass may show it. A split screen shows a point more than once. */
interface Sighting {
  at: number
  pass: ScenePass
  line: Sightline
}

export function assertPoints(points: readonly Vector3[]): void {
  const refuse = (why: string): never => {
    throw new PickingError('invalid-argument', `areVisible takes an array of Vector3s, but ${why}.`)
  }
  if (!Array.isArray(points)) refuse(`was given ${points === null ? 'null' : `a value of type ${typeof points}`}`)
  if (points.length > MOST_POINTS) refuse(`at most ${MOST_POINTS} of them, not ${points.length}`)
  for (const [at, point] of points.entries()) {
    if (!point?.isVector3) refuse(`entry ${at} is not one`)
    if (!Number.isFinite(point.x + point.y + point.z))
      refuse(`entry ${at} is not finite: ${point.toArray().join(', ')}`)
  }
}

const holds = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height

/** The points that lie in the pass's view, where no later pass has wiped it. */
function sightingsIn(pass: ShownPass, later: readonly ScenePass[], points: readonly ScenePoint[]): Sighting[] {
  const { camera, scene, scissor } = pass
  if (!pass.shown) updateBranch(pass.arrayCamera ?? camera, scene)
  const screen = new Screen(pass, new CameraSnapshot(camera))
  const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
  const frustum = new Frustum().setFromProjectionMatrix(toClip, camera.coordinateSystem, camera.reversedDepth)
  const wiped = later.filter(({ clears }) => clears === 'all')
  return points.flatMap(({ scene: own, point }, at) => {
    if (own !== scene || !frustum.containsPoint(point)) return []
    const { x, y, z: w } = screen.homogeneous(point)
    const isIn = (rect: Rect): boolean => holds(rect, x / w, y / w)
    if (!isIn(scissor) || wiped.some((other) => isIn(other.scissor))) return []
    return { at, pass, line: new Sightline(screen, point, scissor) }
  })
}

/** About how deep a triangle of each listed object may be: as the whole object, unless that is finely divided. */
function reachesIn(list: PickList): Map<Object3D, number> {
  const reaches = new Map<Object3D, number>()
  const { boxes } = list.sources.resources.culler.bounds
  const [toEye, box] = [new Matrix4(), new Box3()]
  for (const [at, camera] of [...list.cameras.values()].entries()) {
    const worldToEye = camera.eyeToWorld.clone().invert()
    for (const { object, extent } of list.lists[at]!.objects) {
      const local = extent?.box ?? boxes.restBoxOf(object.geometry)
      if (!local) continue
      box.copy(local).applyMatrix4(toEye.multiplyMatrices(worldToEye, extent?.matrix ?? object.matrixWorld))
      const vertices = vertexCountOf(object.geometry) * (object.isInstancedMesh ? itemCountOf(object) : 1)
      const depth = Math.min(box.max.z - box.min.z, Math.max(-box.min.z, box.max.z))
      if (depth > 0) reaches.set(object, depth * Math.min(1, Math.sqrt(COARSE_VERTICES / vertices)))
    }
  }
  return reaches
}

/** `first` is the number of the sighting's first pixel in the buffer. */
function isSeen(
  { pass, line }: Sighting,
  first: number,
  buffer: IdBuffer,
  list: PickList,
  reaches: Map<Object3D, number>,
): boolean {
  const order = [...list.cameras.keys()]
  const targets = line.pixels.map((_, at) => list.targetOf(buffer.idAt(first + at)))
  // What a later pass draws, as a Hud does, is in front whatever its depth.
  if (targets[0] && order.indexOf(targets[0].pass) > order.indexOf(pass)) return false
  return line.isClear(
    targets.map((target, at) => {
      if (target?.pass !== pass) return null
      const { z, normal } = buffer.sample(first + at)
      return { z, normal: target.hasNormal ? normal : null, reach: reaches.get(target.object) ?? 0 }
    }),
  )
}

/** Whether each point shows in the view. One pass is drawn, and only the pixels round the points are read. */
export function* findVisiblePoints(
  sources: PickSources,
  frame: ViewFrame,
  points: readonly ScenePoint[],
  { asShown, seesThrough }: VisibilityOptions = {},
): Steps<boolean[]> {
  const visible = points.map(() => false)
  if (isEmptyRect(frame.visible)) return visible
  const passes = sources.resources.renders.passes(frame, asShown ? sources.rewind : undefined)
  const sightings = passes.flatMap((pass, at) => sightingsIn(pass, passes.slice(at + 1), points))
  if (sightings.length === 0) return visible
  const pixels = sightings.flatMap(({ line }) => line.pixels)
  const round = pixels.map(([x, y]) => rectBetween(x, y, x + 1, y + 1)).reduce(uniteRects)

  // Under one owner, all that is in the way has an id that tells its pass, and is drawn as itself and not by a proxy.
  const anyone: PickableRecord = { id: '', numericId: 0, object: new Object3D(), options: {} }
  const ownerOf = (object: Object3D): Owner =>
    seesThrough?.(object) || ownerOfDrawn(sources.registry, object) === 'through' ? 'through' : anyone
  const window = intersectRects(round, frame.visible)
  const list = new PickList(sources, frame, window, { ownerOf, isAnonymous: true }, passes)
  const reaches = reachesIn(list)
  const [buffer] = yield [{ ...withFacesApart(list.request()), pixels: Uint32Array.from(pixels.flat()) }]
  sightings.forEach((sighting, at) => (visible[sighting.at] ||= isSeen(sighting, at * 4, buffer!, list, reaches)))
  return visible
}

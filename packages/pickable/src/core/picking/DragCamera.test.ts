import { PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three'
import { expect, it } from 'vitest'
import { DragCamera } from './DragCamera.ts'

const FLOOR = new Plane(new Vector3(0, 1, 0), 0)
const EYE = new Vector3(0, 4, 8)
const END = [0.5, 0.4]

function under(camera, pointer) {
  const caster = new Raycaster()
  caster.setFromCamera(new Vector2(...pointer), camera)
  return caster.ray.intersectPlane(FLOOR, new Vector3())
}

/** Slides a point over the floor in 60 steps, with a frame of `onFrame` before each, and then jiggles on the spot. */
function slide(onFrame) {
  const camera = new PerspectiveCamera(50)
  camera.position.copy(EYE)
  camera.lookAt(0, 0, 0)
  camera.updateMatrixWorld()
  const underStill = under(camera, END)
  let held = new Vector3()
  const dragCamera = new DragCamera(camera, held)
  for (let step = 1; step <= 200; step++) {
    onFrame(camera, held, step)
    camera.updateMatrixWorld()
    const pointer = END.map((part) => part * Math.min(1, step / 60))
    held = dragCamera.step(camera, held).worldRay(pointer).intersectPlane(FLOOR, new Vector3())
  }
  return { held, underStill, underNow: under(camera, END) }
}

it.each([
  ['keeps its distance', (camera, held) => camera.position.addVectors(held, EYE)],
  ['lags behind', (camera, held) => camera.position.lerp(held.clone().add(EYE), 0.03)],
  ['follows along one axis', (camera, held) => (camera.position.x = held.x)],
  ['turns to look', (camera, held) => camera.lookAt(held)],
])('moves a thing as far as under a still camera, if the camera %s', (_, follow) => {
  const { held, underStill } = slide(follow)
  expect(held.distanceTo(underStill)).toBeLessThan(1e-6)
})

it.each([
  ['jumps', (camera, held, step) => step === 30 && (camera.position.x -= 2)],
  ['walks against the drag', (camera) => (camera.position.x -= 0.1)],
  ['walks with the drag', (camera) => (camera.position.x += 0.1)],
  ['scrolls on when the pointer is at the edge', (camera, held, step) => step > 60 && (camera.position.x += 0.3)],
])('keeps a thing under the pointer, if the camera %s', (_, move) => {
  const { held, underNow } = slide(move)
  expect(held.distanceTo(underNow)).toBeLessThan(1e-6)
})

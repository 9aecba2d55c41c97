import { Spherical, Vector3 } from 'three'
import type { Viewpoint } from '../state/Viewpoint.ts'

const TURN = Math.PI / 12
const ZOOM = 1.25

const STEPS = new Map<string, (orbit: Spherical) => void>([
  ['ArrowLeft', (orbit) => (orbit.theta -= TURN)],
  ['ArrowRight', (orbit) => (orbit.theta += TURN)],
  ['ArrowUp', (orbit) => (orbit.phi -= TURN)],
  ['ArrowDown', (orbit) => (orbit.phi += TURN)],
  ['+', (orbit) => (orbit.radius /= ZOOM)],
  ['=', (orbit) => (orbit.radius /= ZOOM)],
  ['-', (orbit) => (orbit.radius *= ZOOM)],
])

/** While the view has the focus, Shift with an arrow orbits, and plus and minus zoom. */
export function moveCameraByKey(viewpoint: Viewpoint, event: KeyboardEvent): void {
  const step = STEPS.get(event.key)
  const isPlainArrow = event.key.startsWith('Arrow') && !event.shiftKey
  const isInView = event.target instanceof Element && event.target.matches('.pickable-keyboard')
  if (!step || !isInView || isPlainArrow || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  const { camera, target } = viewpoint
  const orbit = new Spherical().setFromVector3(camera.position.clone().sub(target))
  step(orbit)
  const position = new Vector3().setFromSpherical(orbit.makeSafe()).add(target)
  viewpoint.view = { position: position.toArray(), target: target.toArray() }
}

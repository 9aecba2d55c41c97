import { OrbitControls } from '@react-three/drei'
import { SelectionGizmo } from 'react-three-pickable/gizmo'
import { Box3, Vector3 } from 'three'
import { FLAT_VIEW, mount } from './stage.tsx'

/** A handle's colours are pure, so the scene's are not. */
export const GREY = '#808080'

export function Block({ size = [1, 1, 1], ...props }) {
  return (
    <mesh {...props}>
      <boxGeometry args={size} />
      <meshBasicMaterial color={GREY} />
    </mesh>
  )
}

/** The box of the grey pixels, in the world's x and y, for a camera that looks down z. */
export function greyBox(stage) {
  const frame = stage.draw()
  const box = new Box3()
  for (let y = 0; y < frame.height; y++) {
    for (let x = 0; x < frame.width; x++) {
      const [red, green, blue, alpha] = frame.at(x, y)
      if (alpha < 255 || red !== green || red !== blue || Math.abs(red - 128) > 2) continue
      const point = new Vector3(((x + 0.5) / frame.width) * 2 - 1, 1 - ((y + 0.5) / frame.height) * 2)
      box.expandByPoint(point.unproject(stage.three().camera).setZ(0))
    }
  }
  return box
}

/** The handles' arrows and rings are about this many pixels long in a view that is 400 high. */
export const REACH = 48

/** A scene with a gizmo and camera controls. `events` lists what the gizmo reports, as `[name, event]`. */
export async function mountGizmo(scene, selection, props = {}, options = {}) {
  const events = []
  const note = (name) => (event) => events.push([name, event])
  const { controls = <OrbitControls makeDefault enableDamping={false} /> } = options
  const treeOf = (gizmo, contents = scene) => (
    <>
      {contents}
      {gizmo && <SelectionGizmo onStart={note('start')} onChange={note('change')} onEnd={note('end')} {...gizmo} />}
      {controls}
    </>
  )
  const stage = await mount(treeOf(props), { width: 400, height: 400, canvas: FLAT_VIEW, ...options })
  stage.store.getState().select(selection)
  stage.draw()
  stage.draw()
  return Object.assign(stage, {
    events,
    ends: () => events.flatMap(([name, event]) => (name === 'end' ? event : [])),
    async setGizmo(gizmo, contents) {
      await stage.update(treeOf(gizmo, contents))
      stage.draw()
    },
    /** Drags between two offsets in pixels from a point in the world, and draws. */
    async pull(point, ...offsets) {
      const [x, y] = stage.project(...point)
      await stage.drag(offsets.map(([across, down]) => [x + across, y + down]))
      stage.draw()
    },
    /** A quarter turn, anticlockwise, on the ring that faces the camera. three has only its right half. */
    turn: (point) => stage.pull(point, [0.7 * REACH, 0.7 * REACH], [REACH, 0], [0.7 * REACH, -0.7 * REACH]),
  })
}

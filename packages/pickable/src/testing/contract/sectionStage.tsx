import { Pickable } from 'react-three-pickable'
import { Plane, Vector3 } from 'three'
import { expect, vi } from 'vitest'
import { mountWithSlot } from '../slot.tsx'

const NAMED = {
  '255,0,0,255': 'red',
  '0,255,0,255': 'lime',
  '0,0,255,255': 'blue',
  '255,255,255,255': 'white',
  '0,0,0,0': 'clear',
}
/** Takes away what is nearer than this z. */
export const at = (z) => new Plane(new Vector3(0, 0, -1), z)
export const rounded = (point) => point.toArray().map((value) => Math.round(value * 1e4) / 1e4 + 0)
export const SLANTED_VIEW = { shadows: 'basic', camera: { position: [3, 5, 9], fov: 35, near: 1, far: 50 } }

export function Block({ id, size = [2, 2, 2], color = 'red', ...props }) {
  return (
    <Pickable id={id} {...props}>
      <mesh>
        <boxGeometry args={size} />
        <meshBasicMaterial color={color} />
      </mesh>
    </Pickable>
  )
}

export async function mountSection(backend, scene, options = {}) {
  const stage = await mountWithSlot(scene, { backend, width: 140, height: 100, ...options })
  const colorsAt = (...places) => {
    const frame = stage.draw()
    return places.map((place) => frame.at(...stage.pixelAt(...place))).map((color) => NAMED[color] ?? color)
  }
  return Object.assign(stage, {
    colorsAt,
    /** Caps may follow a moment later. */
    expectSoon: (places, colors) => vi.waitFor(() => expect(colorsAt(...places)).toEqual(colors), { timeout: 20_000 }),
  })
}

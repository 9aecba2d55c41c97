import { useFrame } from '@react-three/fiber'
import { useEffect, useState } from 'react'
import type { VoxelGrid } from 'react-three-pickable/voxels'
import { Vector3 } from 'three'

const CELLS_PER_SECOND = 6
// After a pause, one long step would pass through a wall.
const LONGEST_STEP_SECONDS = 0.1
const CLEARANCE = 0.3

/** Moves the camera with W, A, S and D, up with E and down with Q, and slides it along the grid's voxels. */
export function Flight({ grid }: { grid: VoxelGrid }): null {
  const [held] = useState(() => new Set<string>())
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    window.addEventListener('keydown', (event) => held.add(event.code), { signal })
    window.addEventListener('keyup', (event) => held.delete(event.code), { signal })
    window.addEventListener('blur', () => held.clear(), { signal })
    return () => listening.abort()
  }, [held])

  useFrame(({ camera }, seconds) => {
    if (held.size === 0) return
    const along = (more: string, less: string): number => Number(held.has(more)) - Number(held.has(less))
    const right = new Vector3(1, 0, 0).applyQuaternion(camera.quaternion)
    const step = camera.up
      .clone()
      .cross(right)
      .multiplyScalar(along('KeyW', 'KeyS'))
      .addScaledVector(right, along('KeyD', 'KeyA'))
      .setY(along('KeyE', 'KeyQ'))
      .setLength(CELLS_PER_SECOND * Math.min(seconds, LONGEST_STEP_SECONDS))
    for (const axis of ['x', 'y', 'z'] as const) {
      const ahead = camera.position.clone()
      ahead[axis] += step[axis] + Math.sign(step[axis]) * CLEARANCE
      if (grid.get(...ahead.floor().toArray()) === 0) camera.position[axis] += step[axis]
    }
  })
  return null
}

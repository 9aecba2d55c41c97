import { BoxGeometry, CapsuleGeometry, CylinderGeometry, SphereGeometry } from 'three'
import type { BufferGeometry } from 'three'
import type { UrdfGeometry } from './robot.ts'

/** A URDF cylinder lies along z, and three's along y. */
export function geometryOf(shape: Exclude<UrdfGeometry, { type: 'mesh' }>): BufferGeometry {
  switch (shape.type) {
    case 'box':
      return new BoxGeometry(...shape.size)
    case 'sphere':
      return new SphereGeometry(shape.radius, 32, 16)
    case 'cylinder':
      return new CylinderGeometry(shape.radius, shape.radius, shape.length, 48).rotateX(Math.PI / 2)
    case 'capsule':
      return new CapsuleGeometry(shape.radius, shape.length, 8, 32).rotateX(Math.PI / 2)
  }
}

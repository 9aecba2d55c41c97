import type { ReactNode } from 'react'
import type { Robot } from '../things/Thing.ts'

export function RobotMeshesSection(_: { robot: Robot }): ReactNode {
  return null
}

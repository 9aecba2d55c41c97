export { parseUrdf } from '../core/urdf/parseUrdf.ts'
export { createFileResolver, createUrlResolver } from '../core/urdf/resolvers.ts'
export type { UrdfResolver } from '../core/urdf/resolvers.ts'
export type {
  UrdfGeometry,
  UrdfJoint,
  UrdfLink,
  UrdfMaterial,
  UrdfOrigin,
  UrdfRobot,
  UrdfVisual,
} from '../core/urdf/robot.ts'
export { UrdfError } from '../core/urdf/UrdfError.ts'
export type { UrdfMissingFile, UrdfProgress } from '../core/urdf/RobotVisuals.ts'
export { Urdf } from './Urdf.tsx'
export type { UrdfProps } from './Urdf.tsx'

export { parseUrdf } from '../core/urdf/parseUrdf.ts'
export { createFileResolver, createUrlResolver } from '../core/urdf/resolvers.ts'
export type { UrdfResolver } from '../core/urdf/resolvers.ts'
export type {
  ParsedUrdf,
  ParsedUrdfLink,
  UrdfCollision,
  UrdfGeometry,
  UrdfJoint,
  UrdfLink,
  UrdfMaterial,
  UrdfOrigin,
  UrdfRobot,
  UrdfVisual,
  UrdfWarning,
} from '../core/urdf/robot.ts'
export type { UrdfShapes } from '../core/urdf/shapes.ts'
export type { UrdfMeshUpAxis } from '../core/urdf/upAxis.ts'
export { UrdfError } from '../core/urdf/UrdfError.ts'
export type { UrdfMissingFile, UrdfProgress } from '../core/urdf/RobotVisuals.ts'
export { Urdf } from './Urdf.tsx'
export type { UrdfProps } from './Urdf.tsx'

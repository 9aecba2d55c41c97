export { parseUrdf } from './parseUrdf.ts'
export { createFileResolver, createUrlResolver } from './resolvers.ts'
export type { UrdfResolver } from './resolvers.ts'
export type {
  UrdfCollision,
  UrdfGeometry,
  UrdfJoint,
  UrdfLink,
  UrdfMaterial,
  UrdfOrigin,
  UrdfRobot,
  UrdfVisual,
  UrdfWarning,
} from './robot.ts'
export type { UrdfShapes } from './shapes.ts'
export type { UrdfMeshUpAxis } from './upAxis.ts'
export { UrdfError } from './UrdfError.ts'
export type { UrdfMissingFile, UrdfProgress } from './RobotVisuals.ts'
export { Urdf } from './Urdf.tsx'
export type { UrdfProps } from './Urdf.tsx'

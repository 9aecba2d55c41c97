export type UrdfTriple = readonly [number, number, number]

export interface UrdfOrigin {
  xyz: UrdfTriple
  /** Roll, pitch and yaw about the fixed x, y and z axes, in that order. A `quat_xyzw` is given this way too. */
  rpy: UrdfTriple
}

export type UrdfGeometry =
  | { type: 'box'; size: UrdfTriple }
  | { type: 'sphere'; radius: number }
  | { type: 'cylinder' | 'capsule'; radius: number; length: number }
  | { type: 'mesh'; filename: string; scale: UrdfTriple }

export interface UrdfMaterial {
  rgba?: readonly [number, number, number, number]
  texture?: string
}

export interface UrdfVisual {
  origin: UrdfOrigin
  geometry: UrdfGeometry
  material: UrdfMaterial
}

export interface UrdfCollision {
  origin: UrdfOrigin
  geometry: UrdfGeometry
}

export interface UrdfLink {
  name: string
  visuals: readonly UrdfVisual[]
  collisions: readonly UrdfCollision[]
}

export interface UrdfJoint {
  name: string
  type: 'revolute' | 'continuous' | 'prismatic' | 'fixed' | 'planar' | 'floating'
  parent: string
  child: string
  origin: UrdfOrigin
  axis: UrdfTriple
  limits?: readonly [lower: number, upper: number]
  mimic?: { joint: string; multiplier: number; offset: number }
}

/** A problem in a URDF that does not stop the robot from loading. */
export interface UrdfWarning {
  code: 'mimic' | 'limits' | 'axis' | 'origin' | 'visual' | 'material' | 'collision' | 'no-visuals' | 'no-collisions'
  /** Names the element, the cause and what was done about it. */
  message: string
  /** The name of the joint at fault, if there is one. */
  joint?: string
}

/** A checked robot description, as plain JSON. Links and joints are in the file's order. */
export interface UrdfRobot {
  name: string
  /** The name of the link that has no parent. */
  root: string
  links: readonly UrdfLink[]
  joints: readonly UrdfJoint[]
  warnings: readonly UrdfWarning[]
}

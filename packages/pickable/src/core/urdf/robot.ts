export type UrdfTriple = readonly [number, number, number]

export interface UrdfOrigin {
  xyz: UrdfTriple
  /** Roll, pitch and yaw about the fixed x, y and z axes, in that order. */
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

export interface UrdfLink {
  name: string
  visuals: readonly UrdfVisual[]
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

/** A checked robot description, as plain JSON. Links and joints are in the file's order. */
export interface UrdfRobot {
  name: string
  /** The name of the link that has no parent. */
  root: string
  links: readonly UrdfLink[]
  joints: readonly UrdfJoint[]
}

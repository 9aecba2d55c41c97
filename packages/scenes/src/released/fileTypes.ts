// Code that compiled against the first release. The type checker is its test.
import type { UrdfLink, UrdfRobot } from 'react-three-pickable/urdf'
import { readVox, VoxelGrid } from 'react-three-pickable/voxels'

const base: UrdfLink = { name: 'base', visuals: [] }
export const placeholder: UrdfRobot = { name: '', root: 'base', links: [base], joints: [] }

export const nothingRead: ReturnType<typeof readVox> = { grid: new VoxelGrid(), palette: [] }
export const readAll = (files: ArrayBuffer[]): { grid: VoxelGrid }[] => files.map(readVox)

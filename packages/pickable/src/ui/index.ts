'use client'

export { Inspector } from './inspector/Inspector.tsx'
export type { InspectorProps } from './inspector/Inspector.tsx'
export { JointControls } from './joints/JointControls.tsx'
export type { JointControlsProps } from './joints/JointControls.tsx'
export type { JointGestureEnd, JointGestureStart } from './model/PoseGestures.ts'
export { SceneTree } from './tree/SceneTree.tsx'
export type { SceneTreeProps } from './tree/SceneTree.tsx'

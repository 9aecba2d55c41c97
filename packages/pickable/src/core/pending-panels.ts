// Exports for ./core.
export { findTransform } from './gizmo/findTransform.ts'
export type { FindTransformOptions } from './gizmo/findTransform.ts'
export type { PickableTransform } from './gizmo/setTransforms.ts'

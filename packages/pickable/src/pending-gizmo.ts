// Exports for the main entry.
export * from './core/pending-gizmo.ts'
export { frameSelection } from './react/frameSelection.ts'
export type { FrameSelectionOptions } from './react/frameSelection.ts'

// Exports for the main entry.
export * from './core/pending-gizmo.ts'

// Exports for the main entry.
export * from './core/pending-drag.ts'

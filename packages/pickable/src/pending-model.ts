// Exports for the main entry.
export * from './core/pending-model.ts'

// Exports for ./core.
export type {} from './index.ts'

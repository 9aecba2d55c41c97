// Exports for ./core.
export { pickDrop } from './picking/pickDrop.ts'

// Exports for ./core.
export { boundsOf } from '../backends/boundsOf.ts'
export { frameBox } from './picking/bounds/frameBox.ts'
export type { FrameBoxOptions } from './picking/bounds/frameBox.ts'
export type { BoundsOptions } from './picking/bounds/measure.ts'

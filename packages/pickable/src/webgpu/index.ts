export type { NodeEffect } from '../backends/webgpu/NodeEffect.ts'
export { webgpu } from '../backends/webgpu/webgpu.ts'
export { NodeImageEffect } from './NodeImageEffect.tsx'
export type { NodeImageEffectProps } from './NodeImageEffect.tsx'

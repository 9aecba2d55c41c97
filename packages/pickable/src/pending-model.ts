// Exports for the main entry.
export type { LoadedGltf } from './core/models/gltf.ts'
export type { ModelPartInfo } from './core/models/ModelNode.ts'
export * from './core/pending-model.ts'
export { PickableModel } from './react/PickableModel.tsx'
export type { PickableModelProps } from './react/PickableModel.tsx'

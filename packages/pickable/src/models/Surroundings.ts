import type { Object3D } from 'three'
import type { Registry } from '../core/store/registry.ts'

/** What a shown model knows of the scene round it. */
export interface Surroundings {
  registry: Registry
  /** The parent that React gave an object, if React renders it. */
  renderedParentOf(object: Object3D): Object3D | undefined
  requestFrame(): void
}

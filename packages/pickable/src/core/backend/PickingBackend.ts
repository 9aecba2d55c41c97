import type { MeshStandardMaterial } from 'three'
import type { AnyRenderer } from '../view.ts'
import type { Backend } from './Backend.ts'

/** Support for a renderer other than `WebGLRenderer`. There is one: `webgpu`, from `react-three-pickable/webgpu`. */
export interface PickingBackend {
  /** Whether a canvas with this renderer uses it. */
  supports(renderer: object): boolean
  /**
   * Makes each face repeat one tile of the material's `map` across its `uv`, as `<Voxels>` does. The attribute is a
   * vec4: the tile's corner in the map, then its size.
   */
  repeatTiles(material: MeshStandardMaterial, attributeName: string): void
  /** @internal */
  create(renderer: AnyRenderer): Backend
}

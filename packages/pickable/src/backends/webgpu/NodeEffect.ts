import type { Node, TextureNode, WebGPURenderer } from 'three/webgpu'

/**
 * A post-processing step for `<NodeImageEffect>`, on a `WebGPURenderer`. The image is as the canvas holds it: 8 bits a
 * channel, tone mapped, in the output colour space, with premultiplied alpha.
 */
export interface NodeEffect {
  /** Names the effect in error reports. The class's name is used when this is left out. */
  name?: string
  initialize?(renderer: WebGPURenderer): void
  /** Receives the size in device pixels, before the first frame and after each change of size or pixel ratio. */
  resize?(width: number, height: number): void
  /**
   * Returns a node for each pixel's colour, which is disposed of for you. It is called once, so animate with uniforms.
   */
  setup(image: TextureNode): Node
  dispose?(): void
}

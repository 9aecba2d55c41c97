import type { Node, TextureNode, WebGPURenderer } from 'three/webgpu'

/**
 * Changes the frame of a `WebGPURenderer` before it reaches the screen. The image is as the canvas holds it: 8 bits a
 * channel, tone mapped, in the output colour space, with premultiplied alpha.
 */
export interface NodeEffect {
  /** Names the effect in error reports. The class's name is used when this is left out. */
  name?: string
  initialize?(renderer: WebGPURenderer): void
  /** In device pixels. Called before the first frame, and after each change of size or pixel ratio. */
  resize?(width: number, height: number): void
  /** Returns the colour of each pixel. It is called once, so animate through uniforms. The node is disposed of for you. */
  setup(image: TextureNode): Node
  dispose?(): void
}

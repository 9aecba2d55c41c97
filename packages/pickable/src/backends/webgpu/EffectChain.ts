import { FramebufferTexture, RenderTarget, Vector2 } from 'three'
import { NodeMaterial, QuadMesh, TSL } from 'three/webgpu'
import type { Node, TextureNode, WebGPURenderer } from 'three/webgpu'
import type { EffectChain, PaintTarget } from '../../core/backend/Compositor.ts'
import type { ViewFrame } from '../../core/ViewFrame.ts'
import type { NodeEffect } from './NodeEffect.ts'
import { Quad } from './Quad.ts'
import { withPlainRenderer } from './rendererState.ts'
import { flipRect } from './topLeft.ts'

const { ivec2, screenCoordinate, texture, uniform, vec4 } = TSL

/** An effect's node, built once, and the texture node through which it reads the image. */
interface BuiltEffect {
  source: TextureNode
  node: Node
  material: NodeMaterial
}

/** Two copies of the view, between which the effects pass the image. */
export class NodeEffectChain implements EffectChain<NodeEffect> {
  private readonly renderer: WebGPURenderer
  private readonly quad = new Quad()
  private readonly screen = new QuadMesh(new NodeMaterial())
  private readonly built = new Map<NodeEffect, BuiltEffect>()
  private readonly shift = uniform(new Vector2())
  private canvasCopy = new FramebufferTexture(1, 1)
  private readonly copied = texture(this.canvasCopy)
  private readonly copier = this.quad.material(this.copied.load(ivec2(screenCoordinate.add(this.shift))))
  private readonly nothing = this.quad.material(vec4(0), 'over')
  /** The image so far comes first. */
  private targets: RenderTarget[] = []

  constructor(renderer: WebGPURenderer) {
    this.renderer = renderer
  }

  check(effect: NodeEffect): void {
    if (typeof effect?.setup === 'function' && !('isNode' in effect)) return
    throw new TypeError(
      'On a WebGPURenderer, an effect is an object with a setup(image) method that returns a node. ' +
        "Give it to <NodeImageEffect> from 'react-three-pickable/webgpu'.",
    )
  }

  run(frame: ViewFrame, work: () => void): void {
    const { renderer, quad } = this
    const viewport = flipRect(frame.viewport, frame.buffer.height)
    const visible = flipRect(frame.visible, frame.buffer.height)
    const inView = { ...visible, x: visible.x - viewport.x, y: visible.y - viewport.y }
    this.fit(frame)
    withPlainRenderer(renderer, () => {
      // The finished canvas, so tone mapping, antialiasing and alpha are exactly the host's. It can be copied only
      // from inside a render to it.
      quad.draw(renderer, this.nothing, null, { ...visible, width: 0 }, () =>
        renderer.copyFramebufferToTexture(this.canvasCopy, new Vector2(visible.x, visible.y)),
      )
      this.copied.value = this.canvasCopy
      this.shift.value.set(-inView.x, -inView.y)
      quad.draw(renderer, this.copier, this.targets[0]!, inView)
      work()
      this.copied.value = this.targets[0]!.texture
      this.shift.value.set(-viewport.x, -viewport.y)
      quad.draw(renderer, this.copier, null, visible)
    })
  }

  apply(effect: NodeEffect): void {
    const [source, destination] = this.targets as [RenderTarget, RenderTarget]
    const built = this.built.get(effect) ?? this.build(effect)
    built.source.value = source.texture
    this.screen.material = built.material
    this.renderer.setRenderTarget(destination)
    this.screen.render(this.renderer)
    this.targets = [destination, source]
  }

  image(): PaintTarget {
    return this.targets[0]!
  }

  release(effect: NodeEffect): void {
    const built = this.built.get(effect)
    this.built.delete(effect)
    built?.material.dispose()
    // A node such as a blur owns targets.
    if (built && built.node !== built.source) built.node.dispose()
  }

  dispose(): void {
    for (const owned of [...this.targets.splice(0), this.canvasCopy, this.quad]) owned.dispose()
  }

  private build(effect: NodeEffect): BuiltEffect {
    const source = texture(this.targets[0]!.texture)
    const node = effect.setup(source)
    if (!node?.isNode) throw new TypeError(`Its setup() must return a node, not ${String(node)}.`)
    const material = Object.assign(new NodeMaterial(), { fragmentNode: node, fog: false })
    this.built.set(effect, { source, node, material })
    return { source, node, material }
  }

  private fit({ viewport, visible }: ViewFrame): void {
    if (this.targets[0]?.width !== viewport.width || this.targets[0].height !== viewport.height) {
      for (const target of this.targets) target.dispose()
      this.targets = [0, 1].map(() => new RenderTarget(viewport.width, viewport.height, { depthBuffer: false }))
    }
    if (this.canvasCopy.width === visible.width && this.canvasCopy.height === visible.height) return
    this.canvasCopy.dispose()
    this.canvasCopy = new FramebufferTexture(visible.width, visible.height)
  }
}

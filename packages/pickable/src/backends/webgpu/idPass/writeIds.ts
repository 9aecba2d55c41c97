import { DataTexture } from 'three'
import { TSL } from 'three/webgpu'
import type { Node, NodeMaterial, TextureNode } from 'three/webgpu'
import type { Drawable } from '../../../core/drawables.ts'
import type { Builder } from '../internals.ts'
import type { DerivedMaterial } from './DerivedMaterial.ts'
import type { IdNodes } from './IdNodes.ts'
import { inputsAmong } from './shaderInputs.ts'
import type { VaryingPlan } from './varyings.ts'

const { highpModelViewMatrix, instanceIndex, output, screenCoordinate, screenSize, texture, vec4, viewport } = TSL

type Loose = Node & Record<string, unknown>

/** What nodes that read the frame so far get in its place: black, and a depth that is far away. */
export class BlankFrame {
  readonly black: DataTexture = new DataTexture(Uint8Array.of(0, 0, 0, 255))
  readonly white: DataTexture = new DataTexture(Uint8Array.of(255, 255, 255, 255))

  constructor() {
    this.black.needsUpdate = this.white.needsUpdate = true
  }

  dispose(): void {
    this.black.dispose()
    this.white.dispose()
  }
}

/** three asks this of every node that it builds. The app's overrides still apply. */
class ViewportOverrides extends Map<Node, unknown> {
  replace: ((node: TextureNode) => Node) | undefined

  override get(node: Node): unknown {
    if (!super.has(node) && (node as Loose).isOutputTextureNode)
      this.set(node, () => this.replace!(node as TextureNode))
    return super.get(node)
  }
}

/** Of several outputs, the first is what the user sees. */
function colorOf(result: Loose, material: NodeMaterial): Node<'vec4'> {
  if (!result.isOutputStructNode) return result as Node as Node<'vec4'>
  const { outputNodes, members } = result as { outputNodes?: { output?: Node }; members?: Node[] }
  const first = outputNodes
    ? material.fragmentNode && (outputNodes.output ?? Object.values(outputNodes)[0])
    : members?.[0]
  return (first ?? output) as Node<'vec4'>
}

const isPerInstance = (node: Loose): boolean =>
  (node as Node) === instanceIndex || (node.instanced === true && !node.property)

/** Makes a builder run the source's own set-up, whatever class it is of, and change only what the shaders write. */
export function writeIds(
  builder: Builder,
  derived: DerivedMaterial,
  { nodes, blank, plan, reversed }: { nodes: IdNodes; blank: BlankFrame; plan: VaryingPlan; reversed: boolean },
): void {
  const { prebuild, addFlow, getOutputType, buildUpdateNodes } = builder

  builder.prebuild = () => {
    // After a build that threw, three tries a plain material, which must write ids too.
    if (builder.material === derived.material) builder.material = builder.context.material = derived.source
    // It is only drawn as points. Its shader must be the one for what it is.
    builder.object = (builder.object as { pointsOf?: Drawable }).pointsOf ?? builder.object
    if (!builder.lightsNode?.hasLights) builder.lightsNode = null
    // The target is small, so nodes that ask about the screen must be told of the canvas.
    const replace = (node: Node, by: Node): void => builder.setHashNode(by, node.getHash(builder as never))
    replace(screenCoordinate, nodes.screenCoordinate(builder))
    replace(screenSize, nodes.screenSize)
    replace(viewport, nodes.viewport)
    // Meanwhile the output counts as a colour, or a fragmentNode's alpha would be rounded.
    builder.getOutputType = () => 'vec4'
    try {
      prebuild.call(builder)
    } finally {
      builder.getOutputType = getOutputType
    }
    // A ray is far narrower than a pixel, so single precision would move it aside at map coordinates.
    if (derived.output.isRay) builder.context.modelViewMatrix = highpModelViewMatrix
    builder.context.overrideNodes = Object.assign(new ViewportOverrides(builder.context.overrideNodes), {
      replace({ value, uvNode }: TextureNode): Node {
        const isDepth = 'isDepthTexture' in value
        const sample = texture(isDepth && !reversed ? blank.white : blank.black, uvNode)
        return isDepth ? sample.r : sample
      },
    })
  }

  builder.addFlow = (stage, stack) => {
    const material = builder.material as NodeMaterial
    const result = stack.outputNode as Loose
    if (stage === 'vertex')
      stack.outputNode = nodes.vertex(result as Node as Node<'vec4'>, builder, derived.output, plan)
    else if (derived.output.vertices) {
      // Nothing that the material does to a fragment may drop a vertex.
      stack.nodes.length = 0
      stack.outputNode = nodes.capture.texel
    } else {
      const writesDepth = material.depthWrite || material.depthTest
      const ownDepth = (writesDepth && (material.depthNode as Node<'float'>)) || null
      if (plan === 'noColor') stack.nodes.length = 0
      stack.nodes.unshift(nodes.measureSurface(ownDepth, derived.output, builder, plan))
      stack.outputNode = nodes.fragment(plan === 'noColor' ? vec4(1) : colorOf(result, material), derived.output, plan)
    }
    return addFlow.call(builder, stage, stack)
  }

  builder.buildUpdateNodes = () => {
    buildUpdateNodes.call(builder)
    // These would run the app's compute, shadows, reflections and other passes again. Its own callbacks stay.
    const isCallback = (node: Node): boolean => 'eventType' in node
    builder.updateBeforeNodes = builder.updateBeforeNodes.filter(isCallback)
    builder.updateAfterNodes = builder.updateAfterNodes.filter(isCallback)
    // Otherwise three would skip the uniforms of an object that has not changed, though its id has.
    builder.observer.hasNode = true
    for (const { name } of builder.attributes) (derived.attributeNames ??= new Set()).add(name)
    if (derived.output.vertices) derived.inputs = inputsAmong(builder.nodes, nodes, derived.source)
    derived.readsInstances = [...builder.nodes].some((node) => isPerInstance(node as Loose))
  }
}

import { color, depth, Discard, float, Fn, If, mix, output, select, texture, uv, vec2, vec4 } from 'three/tsl'
import { MeshBasicNodeMaterial, NodeMaterial, type Node, type NodeBuilder } from 'three/webgpu'
import type { Kind } from '../Kind.ts'
import { HUES } from '../legend.ts'
import { checkers } from '../parts.tsx'
import { materialKind, type Phase } from './nodeKind.tsx'
import { inHole, redMaterial } from './shapes.ts'

/** Clear in the hole. Elsewhere it is short of 1, so that an alpha that is cut to an integer shows. */
function alphaOf(phase: Phase): Node<'float'> {
  return select(inHole(phase), float(0), float(0.95))
}

class HoledMaterial extends MeshBasicNodeMaterial {
  /** Public, or three would not see that the material has a uniform to update. */
  readonly phase: Phase

  constructor(phase: Phase) {
    super({ color: HUES.red, transparent: true })
    this.phase = phase
  }

  override setupOutput(builder: NodeBuilder, outputNode: Node<'vec4'>): Node {
    return super.setupOutput(builder, vec4(outputNode.rgb, alphaOf(this.phase)))
  }
}

function discarding(phase: Phase): Node<'vec4'> {
  return Fn(() => {
    If(inHole(phase), () => void Discard())
    return vec4(color(HUES.red), 1)
  })()
}

export const FRAGMENT_KINDS: Kind[] = [
  materialKind('maskNode', (phase) => redMaterial({ maskNode: inHole(phase).not() })),
  materialKind('maskNode from a texture', (phase) =>
    redMaterial({
      maskNode: texture(
        checkers(2),
        uv()
          .add(vec2(phase.mul(0.5), 0))
          .fract(),
      ).r.greaterThan(0.5),
    }),
  ),
  materialKind('Discard in a colorNode', (phase) => redMaterial({ colorNode: discarding(phase) })),
  materialKind('Discard in a fragmentNode', (phase) => redMaterial({ fragmentNode: discarding(phase) })),
  materialKind('opacityNode', (phase) => redMaterial({ transparent: true, opacityNode: alphaOf(phase) })),
  materialKind('alphaTestNode', (phase) => redMaterial({ opacityNode: uv().x, alphaTestNode: mix(0.2, 0.6, phase) })),
  materialKind('colorNode alpha', (phase) =>
    redMaterial({ transparent: true, colorNode: vec4(color(HUES.red), alphaOf(phase)) }),
  ),
  materialKind('fragmentNode alpha', (phase) =>
    Object.assign(new NodeMaterial(), { transparent: true, fragmentNode: vec4(color(HUES.red), alphaOf(phase)) }),
  ),
  materialKind('outputNode alpha', (phase) =>
    redMaterial({ transparent: true, outputNode: vec4(output.rgb, alphaOf(phase)) }),
  ),
  materialKind('Subclass with setupOutput', (phase) => new HoledMaterial(phase)),
  materialKind(
    'depthNode',
    // One half writes a depth behind the backdrop.
    (phase) => redMaterial({ depthNode: select(uv().x.step(0.5).equal(phase), float(0.999), depth) }),
    { outline: { coveredUnseen: true } },
  ),
]

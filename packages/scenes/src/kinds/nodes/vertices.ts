import { cameraProjectionMatrix, Fn, mix, modelViewMatrix, positionLocal, time, uv, vec3, vec4 } from 'three/tsl'
import { CircleGeometry, DoubleSide, Mesh, MeshBasicNodeMaterial, type Node, type NodeBuilder } from 'three/webgpu'
import { createLimb, createMorph } from '../deformed.tsx'
import type { Kind } from '../Kind.ts'
import { HUES } from '../legend.ts'
import { materialKind, objectKind, type Phase } from './nodeKind.tsx'
import { redMaterial, waved } from './shapes.ts'

/** It moves its vertices with every slot left empty. */
class SlidingMaterial extends MeshBasicNodeMaterial {
  /** Public, or three would not see that the material has a uniform to update. */
  readonly phase: Phase

  constructor(phase: Phase) {
    super({ color: HUES.red })
    this.phase = phase
  }

  override setupPosition(builder: NodeBuilder): Node {
    positionLocal.addAssign(vec3(mix(-2, 2, this.phase), 0, 0))
    return super.setupPosition(builder)
  }
}

function skinWithPositionNode(phase: Phase): Mesh {
  const limb = createLimb()
  limb.material = redMaterial({ positionNode: positionLocal.add(vec3(mix(-2.5, 1, phase), 0, 0)) })
  limb.skeleton.bones[1]!.rotation.z = -1
  return limb
}

function morphWithPositionNode(phase: Phase): Mesh {
  const morph = createMorph()
  morph.material = redMaterial({
    positionNode: positionLocal.yxz.mul(vec3(-1, mix(-1, 1, phase), 1)),
    side: DoubleSide,
  })
  morph.morphTargetInfluences![0] = 0.8
  return morph
}

export const VERTEX_KINDS: Kind[] = [
  materialKind('positionNode', (phase) => redMaterial({ positionNode: waved(phase) })),
  materialKind('vertexNode', (phase) =>
    redMaterial({ vertexNode: cameraProjectionMatrix.mul(modelViewMatrix).mul(vec4(waved(phase), 1)) }),
  ),
  materialKind('vertexNode in clip space', (phase) =>
    redMaterial({ vertexNode: vec4(uv().mul(0.8).sub(0.9).add(phase), 0.5, 1) }),
  ),
  materialKind('geometryNode', (phase) =>
    Object.assign(redMaterial(), { geometryNode: Fn(() => void positionLocal.assign(waved(phase)), 'void')() }),
  ),
  materialKind('Vertices moved by time', () => redMaterial({ positionNode: waved(time.mul(0.1)) }), {
    secondsToChange: 10,
    lags: true,
  }),
  objectKind('Subclass with setupPosition', (phase) => new Mesh(new CircleGeometry(1.4), new SlidingMaterial(phase))),
  objectKind('Skin with a positionNode', skinWithPositionNode),
  objectKind('Morph with a positionNode', morphWithPositionNode, {
    notOnCompatibility: "The device refuses three's texture for one morph target.",
  }),
]

import { positionLocal, sin, uv, vec2, vec3 } from 'three/tsl'
import { MeshBasicNodeMaterial, type MeshBasicNodeMaterialParameters, type Node } from 'three/webgpu'
import { HUES } from '../legend.ts'

export function redMaterial(parameters: MeshBasicNodeMaterialParameters = {}): MeshBasicNodeMaterial {
  return new MeshBasicNodeMaterial({ color: HUES.red, ...parameters })
}

/** The local position on a wave, which takes a card well outside its bounds. */
export function waved(phase: Node<'float'>): Node<'vec3'> {
  return positionLocal.add(vec3(0, sin(positionLocal.x.mul(1.5).add(phase.mul(3))), 0))
}

/** Whether a fragment is in a round hole, which moves across the card. */
export function inHole(phase: Node<'float'>): Node<'bool'> {
  return uv()
    .distance(vec2(phase.mul(0.4).add(0.3), 0.5))
    .lessThan(0.22)
}

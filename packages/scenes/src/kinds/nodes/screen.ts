import { screenCoordinate, screenUV, vec2, viewportUV } from 'three/tsl'
import type { Node } from 'three/webgpu'
import type { Kind } from '../Kind.ts'
import { materialKind, type Phase } from './nodeKind.tsx'
import { redMaterial } from './shapes.ts'

/** Off centre both ways, so that a flipped or shifted coordinate shows. */
function outsideSpot(position: Node<'vec2'>, phase: Phase): Node<'bool'> {
  return position.distance(vec2(0.38, 0.42).add(phase.mul(vec2(0.24, 0.2)))).greaterThan(0.15)
}

function onSquare(phase: Phase): Node<'bool'> {
  const square = screenCoordinate.div(vec2(11, 13)).floor()
  return square.x.add(square.y).mod(2).equal(phase)
}

export const SCREEN_KINDS: Kind[] = [
  materialKind('Mask by screenUV', (phase) => redMaterial({ maskNode: outsideSpot(screenUV, phase) })),
  materialKind('Mask by viewportUV', (phase) => redMaterial({ maskNode: outsideSpot(viewportUV, phase) })),
  materialKind('Mask by screenCoordinate', (phase) => redMaterial({ maskNode: onSquare(phase) })),
]

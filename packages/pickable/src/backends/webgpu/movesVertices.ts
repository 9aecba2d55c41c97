import type { Material } from 'three'
import { Line2NodeMaterial, NodeMaterial, PointsNodeMaterial, SpriteNodeMaterial } from 'three/webgpu'
import type { Drawable } from '../../core/drawables.ts'

/** Nodes that take part in placing a vertex. A context can replace any node at all. */
const PLACING_NODES = ['positionNode', 'vertexNode', 'geometryNode', 'contextNode', 'scaleNode', 'sizeNode'] as const

const PLACING_METHODS = [
  'build',
  'setup',
  'setupVertex',
  'setupPosition',
  'setupPositionView',
  'setupModelViewProjection',
] as const

type Members = Record<string, unknown>

const methodsOf = ({ prototype }: { prototype: object }): unknown[] =>
  PLACING_METHODS.map((name) => (prototype as Members)[name])

// Taken now, so that a later patch of a prototype counts as an override.
const FOR_MESHES = methodsOf(NodeMaterial)
const FOR_SPRITES = methodsOf(SpriteNodeMaterial)
const FOR_FAT_LINES = methodsOf(Line2NodeMaterial)
const FOR_POINTS = methodsOf(PointsNodeMaterial)

/** `nodeClass` is what the renderer would make of a classic material. It copies nodes and methods from that too. */
export function movesVertices(object: Drawable, material: Material, nodeClass: { prototype: object } | null): boolean {
  const own = material as unknown as Members
  const inherited = (own.isNodeMaterial ? material : nodeClass?.prototype) as Members | undefined
  if (!inherited || PLACING_NODES.some((name) => own[name])) return true
  const uses = (methods: unknown[]): boolean =>
    PLACING_METHODS.every((name, at) => (own[name] ?? inherited[name]) === methods[at])
  if (object.isLineSegments2) return !uses(FOR_FAT_LINES)
  return object.isSprite ? !uses(FOR_SPRITES) : !uses(FOR_MESHES) && !(object.isPoints && uses(FOR_POINTS))
}

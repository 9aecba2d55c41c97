import { Matrix4, Quaternion, Vector3 } from 'three'

/** Which parts of its parent's transform apply to a joint. Each is `true` when left out. */
export interface Inherit {
  position?: boolean
  rotation?: boolean
  scale?: boolean
}

export function inheritsAll(inherit: Inherit | undefined): boolean {
  return inherit?.position !== false && inherit?.rotation !== false && inherit?.scale !== false
}

/**
 * What stands in for the parent's world matrix. While position is inherited, the anchor stays on its spot of the
 * parent, so a gondola goes round with its wheel and still hangs level.
 */
export function inheritedMatrix(parent: Matrix4, anchor: Vector3, inherit: Inherit): Matrix4 {
  const [rotation, scale] = [new Quaternion(), new Vector3()]
  parent.decompose(new Vector3(), rotation, scale)
  if (inherit.rotation === false) rotation.identity()
  if (inherit.scale === false) scale.setScalar(1)
  const kept = new Matrix4().compose(new Vector3(), rotation, scale)
  if (inherit.position === false) return kept
  return kept.setPosition(anchor.clone().applyMatrix4(parent).sub(anchor.clone().applyMatrix4(kept)))
}

import { Matrix4, Quaternion, Vector3 } from 'three'

/** A position, rotation and scale relative to the parent, as plain JSON. */
export interface Transform {
  position: [x: number, y: number, z: number]
  quaternion: [x: number, y: number, z: number, w: number]
  scale: [x: number, y: number, z: number]
  /** Only set when the other three cannot express the transform, as with a shear. Column-major, like `Matrix4`. */
  matrix?: number[]
}

/** As a part of an axis's length. Less than this is rounding, as of a quaternion that a file gives to five digits. */
const LEAST_SHEAR = 1e-4

const AXES = [0, 1, 2] as const

const axesOf = (matrix: Matrix4): Vector3[] => AXES.map((axis) => new Vector3().setFromMatrixColumn(matrix, axis))

/** What three's `Object3D.pivot` adds to the translation of a matrix. */
function shiftBy(pivot: Vector3, matrix: Matrix4): Vector3 {
  return pivot.clone().sub(pivot.clone().applyMatrix4(matrix.clone().setPosition(0, 0, 0)))
}

export function matrixOf({ position, quaternion, scale, matrix }: Transform, pivot?: Vector3 | null): Matrix4 {
  if (matrix) return new Matrix4().fromArray(matrix)
  const place = new Vector3(...position)
  const composed = new Matrix4().compose(place, new Quaternion(...quaternion), new Vector3(...scale))
  return pivot ? composed.setPosition(place.add(shiftBy(pivot, composed))) : composed
}

/** The rotation that follows these axes as far as right angles allow. One of them may have no length. */
function rotationAlong([x, y, z]: Vector3[]): Quaternion {
  if (x!.lengthSq() === 0) x = y!.clone().cross(z!)
  if (y!.lengthSq() === 0) y = z!.clone().cross(x!)
  const right = x!.clone().normalize()
  const back = right.clone().cross(y!).normalize()
  if (back.lengthSq() === 0) return new Quaternion()
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(right, back.clone().cross(right), back))
}

/**
 * Takes a matrix apart and loses nothing. A mirrored scale stays on the axes that have it in `like`, where three would
 * move it to x.
 */
export function transformOf(matrix: Matrix4, like: readonly number[] = [], pivot?: Vector3 | null): Transform {
  const columns = axesOf(matrix)
  const signs = AXES.map((axis): number => (like[axis]! < 0 ? -1 : 1))
  if (matrix.determinant() * signs[0]! * signs[1]! * signs[2]! < 0) signs[0]! *= -1
  const position = new Vector3().setFromMatrixPosition(matrix)
  const { x, y, z, w } = rotationAlong(columns.map((column, axis) => column.clone().multiplyScalar(signs[axis]!)))
  const transform: Transform = {
    position: (pivot ? position.sub(shiftBy(pivot, matrix)) : position).toArray(),
    quaternion: [x, y, z, w],
    scale: columns.map((column, axis) => column.length() * signs[axis]!) as Transform['scale'],
  }
  const isHeld = axesOf(matrixOf(transform)).every(
    (held, axis) => held.distanceTo(columns[axis]!) <= LEAST_SHEAR * held.length(),
  )
  return isHeld ? transform : { ...transform, matrix: matrix.toArray() }
}

const isUniform = (matrix: Matrix4): boolean =>
  axesOf(matrix).every((axis, at, axes) => {
    const next = axes[(at + 1) % 3]!
    const least = LEAST_SHEAR * axis.lengthSq()
    return Math.abs(axis.dot(next)) <= least && Math.abs(axis.lengthSq() - next.lengthSq()) <= least
  })

/**
 * The transform that has this rotation, and the same position and shape in the world. `parent` is the parent's world
 * matrix. Where that stretches, the scale and the shear make up for it.
 */
export function turnedTo(
  transform: Transform,
  quaternion: Transform['quaternion'],
  parent: Matrix4,
  pivot?: Vector3 | null,
): Transform {
  const { position, scale } = transform
  if (parent.determinant() === 0 || (!transform.matrix && isUniform(parent))) return { position, quaternion, scale }
  // A rotation is read from the x axis and the xy plane, so the turn in the world is the one that lines those up.
  const inWorld = (turn: Transform['quaternion']): Quaternion =>
    rotationAlong(axesOf(new Matrix4().makeRotationFromQuaternion(new Quaternion(...turn)).premultiply(parent)))
  const turn = inWorld(quaternion).multiply(inWorld(transform.quaternion).invert())
  const matrix = parent.clone().invert().multiply(new Matrix4().makeRotationFromQuaternion(turn))
  matrix.multiply(parent).multiply(matrixOf(transform, pivot))
  const turned = movedTo(transformOf(matrix, scale, pivot), position)
  // What has only been rounded is kept as it was.
  const isSameSize = turned.scale.every((now, axis) => Math.abs(now - scale[axis]!) <= 1e-12 * Math.abs(now))
  return { ...turned, quaternion, scale: isSameSize ? scale : turned.scale }
}

/** The same transform with axes of other lengths. The angles between them stay. */
export function scaledTo(transform: Transform, scale: Transform['scale'], pivot?: Vector3 | null): Transform {
  const { position, quaternion } = transform
  if (!transform.matrix || transform.scale.includes(0)) return { position, quaternion, scale }
  const matrix = matrixOf(transform).scale(new Vector3(...scale).divide(new Vector3(...transform.scale)))
  return { ...movedTo(transformOf(matrix, scale, pivot), position), quaternion, scale }
}

/** The same transform at another position. */
export function movedTo(transform: Transform, position: Transform['position']): Transform {
  const moved = { ...transform, position }
  if (!transform.matrix) return moved
  const matrix = [...transform.matrix]
  for (const axis of AXES) matrix[12 + axis]! += position[axis] - transform.position[axis]
  return { ...moved, matrix }
}

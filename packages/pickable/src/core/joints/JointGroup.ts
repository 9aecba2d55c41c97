import { Group, Matrix4, Vector3 } from 'three'

/**
 * The group that a joint moves. `position`, `rotation` and `scale` are its rest frame, and its matrix is
 * `T(position) T(pivot) R S Motion T(-pivot)`, which under an uneven scale no other group could hold.
 */
export class JointGroup extends Group {
  /** `Motion T(-pivot)`. */
  readonly motion: Matrix4 = new Matrix4()
  readonly jointPivot: Vector3 = new Vector3()

  /** `T(position) T(pivot) R S`: the frame that the joint's axis is given in. */
  restMatrix(into: Matrix4): Matrix4 {
    const m = into.compose(this.position, this.quaternion, this.scale).elements
    m[12] += this.jointPivot.x
    m[13] += this.jointPivot.y
    m[14] += this.jointPivot.z
    return into
  }

  override updateMatrix(): void {
    this.restMatrix(this.matrix).multiply(this.motion)
    this.matrixWorldNeedsUpdate = true
  }

  override copy(source: this, recursive?: boolean): this {
    this.motion.copy(source.motion)
    this.jointPivot.copy(source.jointPivot)
    return super.copy(source, recursive)
  }
}

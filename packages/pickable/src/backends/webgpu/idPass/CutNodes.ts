import type { Camera, Plane } from 'three'
import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { CUT_SLACK, EyePlanes } from '../../shared/EyePlanes.ts'

const { Discard, If, property, uniform, vec4 } = TSL

/** Drops the fragments that a Section removes, in the frame and in the ID pass alike. */
export class CutNodes {
  readonly planes: EyePlanes = new EyePlanes()
  private readonly matrices = this.planes.matrices.map((matrix) => uniform(matrix))
  private readonly count = uniform(0, 'int')
  /** From `overlapFor`. */
  readonly overlap = uniform(0)
  private readonly distance = property('float', 'r3p_cutDistance')

  set(planes: readonly Plane[], camera: Camera | null): void {
    this.count.value = this.planes.set(planes, camera).count
  }

  /** Call at the start of the fragment stage: it takes derivatives, which a discard would spoil. */
  measure(inEye: Node<'vec4'>, depth?: Node<'float'>): void {
    const point = vec4(inEye.xyz.div(inEye.w), 1).toVar()
    const [first, second, third] = this.matrices.map((matrix) => matrix.transpose().mul(point))
    const nearest = first!.toVar()
    If(this.count.greaterThan(1), () => void nearest.assign(nearest.min(second!).min(third!)))
    const { x, y, z, w } = nearest.add(nearest.fwidth().mul(this.overlap)).toVar()
    this.distance.assign(
      x
        .min(y)
        .min(z)
        .min(w)
        .add((depth ?? point.z).abs().mul(CUT_SLACK)),
    )
  }

  /** Call at its end. */
  discard(): void {
    Discard(this.distance.lessThan(0))
  }
}

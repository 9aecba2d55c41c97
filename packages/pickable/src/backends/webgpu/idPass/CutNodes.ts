import type { Camera, Plane } from 'three'
import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { CUT_SLACK, EyePlanes } from '../../shared/EyePlanes.ts'

const { Discard, If, uniform, vec4 } = TSL

/** Drops the fragments that a Section removes, in the frame and in the ID pass alike. */
export class CutNodes {
  readonly planes: EyePlanes = new EyePlanes()
  private readonly matrices = this.planes.matrices.map((matrix) => uniform(matrix))
  private readonly count = uniform(0, 'int')

  set(planes: readonly Plane[], camera: Camera | null): void {
    this.count.value = this.planes.set(planes, camera).count
  }

  /** Call inside a function of the fragment stage. */
  discard(inEye: Node<'vec4'>): void {
    const point = vec4(inEye.xyz.div(inEye.w), 1).toVar()
    const [first, second, third] = this.matrices.map((matrix) => matrix.transpose().mul(point))
    const nearest = first!.toVar()
    If(this.count.greaterThan(1), () => void nearest.assign(nearest.min(second!).min(third!)))
    Discard(nearest.x.min(nearest.y).min(nearest.z).min(nearest.w).lessThan(point.z.abs().mul(-CUT_SLACK)))
  }
}

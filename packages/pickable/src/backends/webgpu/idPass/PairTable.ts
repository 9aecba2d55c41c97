import type { DataTexture } from 'three'
import { TSL } from 'three/webgpu'
import type { Node } from 'three/webgpu'
import { pairTexture } from '../../shared/IdTables.ts'

const { Break, If, int, ivec2, Loop, texture, uniform, uvec2 } = TSL

/** The widest texture that every WebGPU device takes, also in compatibility mode. */
export const MOST_TEXELS: number = 4096

/** Lets a shader read a `pairTexture`. */
export class PairTable {
  private readonly blank = pairTexture([new Uint32Array(2)], MOST_TEXELS)
  private readonly pairs = texture(this.blank)
  private readonly width = uniform(1, 'int')

  read(pairs: DataTexture | null): void {
    this.pairs.value = pairs ?? this.blank
    this.width.value = pairs?.image.width ?? 1
  }

  at(index: Node<'int'>): Node<'uvec2'> {
    return uvec2(this.pairs.load(ivec2(index.mod(this.width), index.div(this.width))).xy)
  }

  /** `idOfItem`, on the GPU, for this many `IdRuns` from the `first`. */
  idOf(index: Node<'uint'>, runs: Node<'int'>, first: Node<'int'> = int(0)): Node<'uint'> {
    const low = first.add(0).toVar()
    const high = low.add(runs).sub(1).toVar()
    Loop(32, () => {
      If(low.greaterThanEqual(high), () => void Break())
      const middle = low.add(high).add(1).div(2).toVar()
      If(this.at(middle).x.lessThanEqual(index), () => void low.assign(middle)).Else(
        () => void high.assign(middle.sub(1)),
      )
    })
    return this.at(low).y
  }

  dispose(): void {
    this.read(null)
    this.blank.dispose()
  }
}

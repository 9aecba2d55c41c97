import { RGBAIntegerFormat, UnsignedIntType } from 'three'
import { TSL } from 'three/webgpu'
import type { NodeMaterial, WebGPURenderer } from 'three/webgpu'
import type { IdRequest } from '../../../core/backend/IdBuffer.ts'
import { GATHER_KEPT_FOR, GATHER_WIDTH, gatherTableOf } from '../../shared/gather.ts'
import { Quad } from '../Quad.ts'
import { WindowInput } from '../WindowInput.ts'
import { WindowTarget } from '../WindowTarget.ts'
import type { IdPass } from './IdPass.ts'
import { IdTarget } from './IdTarget.ts'
import { PairTable } from './PairTable.ts'
import { screenSizeOf } from '../screen.ts'

const { ivec2, screenCoordinate, uniform } = TSL

/** Draws an ID pass and packs a few scattered pixels of it side by side, so that only those are read back. */
export class Gatherer {
  readonly gathered: WindowTarget = new WindowTarget()
  private readonly ids = new IdTarget()
  private readonly quad = new Quad()
  private readonly texels = new WindowInput('ids')
  private readonly pixels = new PairTable()
  /** The bottom rows of the canvas and of the packed texels. Requests and results count from there. */
  private readonly canvasBottom = uniform(0, 'int')
  private readonly bottom = uniform(0, 'int')
  private readonly material = this.createMaterial()
  private timer: ReturnType<typeof setTimeout> | undefined

  /** Call it inside `withPlainRenderer`. `whileBound` runs once `gathered` is filled, while three is still in its render. */
  draw(renderer: WebGPURenderer, pass: IdPass, request: IdRequest, pixels: Uint32Array, whileBound?: () => void): void {
    const { ids, gathered } = this
    clearTimeout(this.timer)
    this.timer = setTimeout(() => ids.dispose(), GATHER_KEPT_FOR)
    pass.draw(ids, request, 'pick')
    const { table, window } = gatherTableOf(pixels)
    try {
      gathered.fit(renderer, window, { format: RGBAIntegerFormat, type: UnsignedIntType, depthBuffer: false })
      const placed = gathered.placed(window)
      this.texels.read(ids)
      this.pixels.read(table)
      this.canvasBottom.value = screenSizeOf(renderer).height - 1
      this.bottom.value = placed.y + placed.height - 1
      this.quad.draw(renderer, this.material, gathered.target, placed, undefined, whileBound)
    } finally {
      table.dispose()
    }
  }

  dispose(): void {
    clearTimeout(this.timer)
    for (const owned of [this.ids, this.gathered, this.quad, this.texels, this.pixels]) owned.dispose()
  }

  private createMaterial(): NodeMaterial {
    const here = ivec2(screenCoordinate)
    const pixel = ivec2(this.pixels.at(this.bottom.sub(here.y).mul(GATHER_WIDTH).add(here.x)))
    return this.quad.material(this.texels.nearest(ivec2(pixel.x, this.canvasBottom.sub(pixel.y))))
  }
}

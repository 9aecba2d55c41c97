import { hueOf, nameOf, type Legend, type Target } from '../kinds/legend.ts'

/** What one way of picking names at a CSS pixel of the canvas. */
export type Ask = (x: number, y: number) => Promise<Target | null> | Target | null

export interface Verdict {
  x: number
  y: number
  drawn: string
  answer: string
}

/** Compares answers with the colours that are on the canvas now. */
export class Audit {
  private readonly image: ImageData
  private readonly ratio: number
  private readonly legend: Legend
  private readonly ask: Ask

  constructor(canvas: HTMLCanvasElement, legend: Legend, ask: Ask) {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!
    // The canvas is translucent, and a faint colour must stay faint.
    copy.fillRect(0, 0, canvas.width, canvas.height)
    copy.drawImage(canvas, 0, 0)
    this.image = copy.getImageData(0, 0, canvas.width, canvas.height)
    this.ratio = canvas.width / canvas.clientWidth
    this.legend = legend
    this.ask = ask
  }

  /** `null` on an edge, where either side is a fair answer. */
  async judge(x: number, y: number): Promise<Verdict | null> {
    const [column, row] = [Math.floor(x * this.ratio), Math.floor(y * this.ratio)]
    const drawn = this.drawnAt(column, row)
    for (const across of [-1, 0, 1])
      for (const down of [-1, 0, 1]) if (this.drawnAt(column + across, row + down) !== drawn) return null
    return { x, y, drawn, answer: nameOf(await this.ask((column + 0.5) / this.ratio, (row + 0.5) / this.ratio)) }
  }

  private drawnAt(column: number, row: number): string {
    const start = (row * this.image.width + column) * 4
    const [red = 0, green = 0, blue = 0] = this.image.data.subarray(start, start + 3)
    const hue = hueOf(red, green, blue)
    return nameOf(hue && this.legend[hue])
  }
}

import { CanvasTexture, Sprite, SpriteMaterial, SRGBColorSpace } from 'three'
import { ALWAYS_ON_TOP } from './JointDial.ts'
import type { GizmoLabel } from './JointDial.ts'

const SHARPNESS = 2

/** A line of text on a dark pill, painted with a 2D canvas. */
export class CanvasLabel extends Sprite implements GizmoLabel {
  readonly width: number = 320
  readonly height: number = 24
  filled: number = 0
  private readonly canvas = document.createElement('canvas')
  private text = ''

  constructor() {
    super(new SpriteMaterial(ALWAYS_ON_TOP))
    Object.assign(this.canvas, { width: this.width * SHARPNESS, height: this.height * SHARPNESS })
    this.material.map = Object.assign(new CanvasTexture(this.canvas), { colorSpace: SRGBColorSpace })
  }

  write(text: string): void {
    if (text === this.text) return
    this.text = text
    const pen = this.canvas.getContext('2d')!
    pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0)
    pen.clearRect(0, 0, this.width, this.height)
    pen.beginPath()
    Object.assign(pen, {
      font: '600 13px system-ui, sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: '#000c',
    })
    const width = pen.measureText(text).width + 14
    this.filled = Math.min(1, width / this.width)
    const pill = [(this.width - width) / 2, 1, width, this.height - 2] as const
    // Safari has it from 16.
    if (pen.roundRect) pen.roundRect(...pill, 6)
    else pen.rect(...pill)
    pen.fill()
    pen.fillStyle = '#fff'
    pen.fillText(text, this.width / 2, this.height / 2 + 1)
    this.material.map!.needsUpdate = true
  }
}

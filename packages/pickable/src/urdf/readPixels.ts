/** An image's RGBA bytes, at the size given. */
export function readPixels(image: CanvasImageSource, width: number, height: number): Uint8ClampedArray {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  context.drawImage(image, 0, 0, width, height)
  return context.getImageData(0, 0, width, height).data
}

/** Premultiplied pixels, addressed in device pixels from the top left. The rows of `data` run upwards. */
export function frameOf(width, height, data) {
  const at = (x, y) => {
    const start = ((height - 1 - Math.floor(y)) * width + Math.floor(x)) * 4
    return [data[start], data[start + 1], data[start + 2], data[start + 3]]
  }
  return { width, height, data, at }
}

/** The pixels of a WebGL context's canvas. */
export function readFrame(gl) {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl
  const data = new Uint8Array(width * height * 4)
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)
  return frameOf(width, height, data)
}

/** The pixels of any canvas. A 2D context divides by alpha, so colours come from a second copy over black. */
export function copyFrame(canvas) {
  const { width, height } = canvas
  const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
  copy.setTransform(1, 0, 0, -1, 0, height)
  copy.drawImage(canvas, 0, 0)
  const alphas = copy.getImageData(0, 0, width, height).data
  copy.globalCompositeOperation = 'destination-over'
  copy.fillRect(0, 0, width, height)
  const data = new Uint8Array(copy.getImageData(0, 0, width, height).data)
  for (let at = 3; at < data.length; at += 4) data[at] = alphas[at]
  return frameOf(width, height, data)
}

/** Every [x, y] of the frame for which `test` holds. */
export function pixelsWhere({ width, height }, test) {
  const found = []
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (test(x, y)) found.push([x, y])
  return found
}

export const sameColor = (one, other) => one.every((channel, at) => channel === other[at])

export function changedPixels(before, after) {
  return pixelsWhere(before, (x, y) => !sameColor(before.at(x, y), after.at(x, y)))
}

/** A frame that has the pixels of `over` where `test` holds, and those of `under` elsewhere. */
export function overlaid(under, over, test) {
  const { width, height } = under
  const data = under.data.slice()
  for (const [x, y] of pixelsWhere(under, test)) data.set(over.at(x, y), ((height - 1 - y) * width + x) * 4)
  return frameOf(width, height, data)
}

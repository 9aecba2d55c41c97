/** The canvas's pixels, addressed in device pixels from the top left. */
export function readFrame(gl) {
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl
  const data = new Uint8Array(width * height * 4)
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)
  const at = (x, y) => {
    const start = ((height - 1 - Math.floor(y)) * width + Math.floor(x)) * 4
    return [data[start], data[start + 1], data[start + 2], data[start + 3]]
  }
  return { width, height, data, at }
}

/** Every [x, y] of the frame for which `test` holds. */
export function pixelsWhere({ width, height }, test) {
  const found = []
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (test(x, y)) found.push([x, y])
  return found
}

export function changedPixels(before, after) {
  return pixelsWhere(before, (x, y) => String(before.at(x, y)) !== String(after.at(x, y)))
}

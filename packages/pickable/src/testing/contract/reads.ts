import { onTestFinished, vi } from 'vitest'

/** From now on, the pixels of each read that the stage's GPU is asked for. */
export function watchReads(stage) {
  const renderer = stage.three().gl
  const reads = []
  const watch = (owner, name, pixelsOf) => {
    const original = owner[name]
    const spy = vi.spyOn(owner, name).mockImplementation(function (...args) {
      reads.push(pixelsOf(...args))
      return original.apply(this, args)
    })
    onTestFinished(() => spy.mockRestore())
  }
  if (renderer.backend?.isWebGPUBackend) {
    watch(
      GPUCommandEncoder.prototype,
      'copyTextureToBuffer',
      (from, to, size) => (size.width ?? size[0]) * (size.height ?? size[1]),
    )
  } else watch(renderer.backend?.gl ?? renderer.getContext(), 'readPixels', (x, y, width, height) => width * height)
  return reads
}

/** A mouse event made by script, which is far quicker than a real one. */
export function send(stage, type, x, y, init) {
  const [clientX, clientY] = stage.client(x, y)
  const mouse = { pointerId: 1, pointerType: 'mouse', isPrimary: true }
  stage.canvas.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX, clientY, ...mouse, ...init }))
}

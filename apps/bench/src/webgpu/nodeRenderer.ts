import { WebGPURenderer } from 'three/webgpu'
import { HEIGHT, WIDTH } from '../gpu.ts'

interface WithDevice {
  device?: {
    adapterInfo: { vendor: string; architecture: string }
    queue: { onSubmittedWorkDone(): Promise<void> }
  }
}

function deviceOf(renderer: WebGPURenderer): NonNullable<WithDevice['device']> {
  return (renderer.backend as WithDevice).device!
}

export async function createNodeRenderer(): Promise<WebGPURenderer> {
  const renderer = await new WebGPURenderer({ powerPreference: 'high-performance' }).init()
  // three falls back to WebGL2 with only a warning.
  if (!('isWebGPUBackend' in renderer.backend)) {
    await renderer.dispose()
    throw new Error('This browser gives no WebGPU.')
  }
  renderer.setSize(WIDTH, HEIGHT)
  // Each sample is a frame of its own, however soon it follows the last: a skin is posed once a frame.
  renderer.frameAutoUpdate = false
  return renderer
}

export function waitForQueue(renderer: WebGPURenderer): Promise<void> {
  return deviceOf(renderer).queue.onSubmittedWorkDone()
}

export function adapterOf(renderer: WebGPURenderer): string {
  const { vendor, architecture } = deviceOf(renderer).adapterInfo
  return `${vendor} ${architecture}`.trim()
}

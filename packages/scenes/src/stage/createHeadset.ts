import type { XRDevice, XRDeviceOptions } from 'iwer'

/** An emulated headset that draws on the page's canvas, where that is. */
export async function createHeadset(options: Partial<XRDeviceOptions>): Promise<XRDevice> {
  const { metaQuest3, P_DEVICE, XRDevice } = await import('iwer')
  const device = new XRDevice(metaQuest3, options)
  // iwer would move the canvas, and stretch it over the window.
  Reflect.get(device, P_DEVICE).onBaseLayerSet = () => {}
  return device
}

import { VOXLoader } from 'three/addons/loaders/VOXLoader.js'

/** Three's loader has MagicaVoxel's default colours, and gives them out only with a model: here, an empty one. */
function defaultRgba(): Uint8Array {
  const file = new Uint8Array(32)
  file.set(new TextEncoder().encode('VOX ....SIZE'))
  const view = new DataView(file.buffer)
  view.setUint32(4, 150, true)
  view.setUint32(12, 12, true)
  const { palette } = new VOXLoader().parse(file.buffer).chunks[0]!
  return Uint8Array.from(palette.slice(1).flatMap((abgr) => [abgr, abgr >> 8, abgr >> 16, 255]))
}

/** `#rrggbb` for the values 0 to 255. The file's first colour is that of value 1. */
export function voxPalette(rgba: Uint8Array = defaultRgba()): string[] {
  const colorAt = (at: number): string =>
    `#${Array.from(rgba.subarray(at, at + 3), (part) => part.toString(16).padStart(2, '0')).join('')}`
  return ['#000000', ...Array.from({ length: 255 }, (_, index) => colorAt(4 * index))]
}

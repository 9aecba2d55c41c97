const CUBE_LEVELS = ['ff', 'cc', '99', '66', '33', '00']
const RAMP_LEVELS = ['ee', 'dd', 'bb', 'aa', '88', '77', '55', '44', '22', '11']

/** MagicaVoxel's own 255 colours: the web-safe cube without its black, then ramps of red, green, blue and grey. */
function defaultColors(): string[] {
  const cube = CUBE_LEVELS.flatMap((r) => CUBE_LEVELS.flatMap((g) => CUBE_LEVELS.map((b) => `#${r}${g}${b}`)))
  const ramps = ['#x0000', '#00x00', '#0000x', '#xxx'].flatMap((ramp) =>
    RAMP_LEVELS.map((level) => ramp.replaceAll('x', level)),
  )
  return [...cube.slice(0, -1), ...ramps]
}

function colorsIn(rgba: Uint8Array): string[] {
  const colorAt = (at: number): string =>
    `#${Array.from(rgba.subarray(at, at + 3), (part) => part.toString(16).padStart(2, '0')).join('')}`
  return Array.from({ length: 255 }, (_, index) => colorAt(4 * index))
}

/** `#rrggbb` for the values 0 to 255. The file's first colour is that of value 1. A file may have none of its own. */
export function voxPalette(rgba: Uint8Array | undefined): string[] {
  return ['#000000', ...(rgba ? colorsIn(rgba) : defaultColors())]
}

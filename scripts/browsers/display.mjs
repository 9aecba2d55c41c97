import { findOnPath, installMissingOnDebian } from '../programs.mjs'
import { run } from '../run.mjs'

/** A virtual display, and Mesa with what the browsers need to detect it. Headless, they have no WebGL2. */
const GRAPHICS = ['xvfb', 'xauth', 'libgl1-mesa-dri', 'libegl1', 'libegl-mesa0', 'libgl1', 'libgles2', 'libpci3']

/**
 * Installs what is missing as root on Debian. On any other Linux it says what to install.
 * @param {string[]} browserPackages installed along with the display
 */
export function requireDisplay(browserPackages) {
  installMissingOnDebian([...browserPackages, ...GRAPHICS])
  if (process.platform === 'linux' && !findOnPath(['xvfb-run'])) {
    throw new Error(`No xvfb-run on PATH. Install Xvfb and Mesa; Debian's packages are ${GRAPHICS.join(' ')}.`)
  }
}

/**
 * @param {string} program
 * @param {string[]} args
 */
export function runOnDisplay(program, args) {
  if (process.platform !== 'linux') return run(program, args)
  // Both browsers would prefer a Wayland desktop to the virtual display.
  Object.assign(process.env, { MOZ_ENABLE_WAYLAND: '0', GDK_BACKEND: 'x11' })
  run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1600x1000x24', program, ...args])
}

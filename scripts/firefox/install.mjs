import { spawnSync } from 'node:child_process'
import { findOnPath, installDebianPackages, isRootOnDebian } from '../programs.mjs'
import { findFirefox } from './firefox.mjs'

/** A virtual display, and Mesa with what Firefox needs to detect it. */
const GRAPHICS = ['xvfb', 'xauth', 'libgl1-mesa-dri', 'libegl1', 'libgl1', 'libpci3']

/**
 * @param {string} name
 * @returns {boolean}
 */
function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${Status}', name], { encoding: 'utf8' })
  return stdout.includes('ok installed')
}

/** Installs what is missing as root on Debian. Anywhere else it says what to install. */
export function requireFirefox() {
  if (isRootOnDebian()) {
    const missing = [...(findFirefox() ? [] : ['firefox-esr']), ...GRAPHICS.filter((name) => !isInstalled(name))]
    if (missing.length > 0) installDebianPackages(missing)
  }
  if (!findFirefox())
    throw new Error('No Firefox in FIREFOX_PATH or on PATH. Install Firefox ESR, or set FIREFOX_PATH.')
  if (process.platform === 'linux' && !findOnPath(['xvfb-run'])) {
    throw new Error(`No xvfb-run on PATH. Install Xvfb and Mesa; Debian's packages are ${GRAPHICS.join(' ')}.`)
  }
}

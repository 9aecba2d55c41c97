import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { run } from './run.mjs'

/**
 * @param {string[]} names in order of preference
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path))
}

/**
 * @param {string} setting an environment variable that may hold the program's path
 * @param {string[]} names what to look for on PATH if it does not
 * @returns {string | undefined}
 */
export function findProgram(setting, names) {
  const path = process.env[setting]
  if (!path) return findOnPath(names)
  if (existsSync(path)) return path
  throw new Error(`${setting} is ${path}, which does not exist. Correct it, or unset it to search PATH.`)
}

/** @returns {boolean} false on Ubuntu, whose browser packages are only pointers to snaps */
export function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false
  return /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'))
}

/**
 * @param {string} name
 * @returns {boolean}
 */
function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${Status}', name], { encoding: 'utf8' })
  return stdout.includes('ok installed')
}

/**
 * Does nothing unless this is root on Debian.
 * @param {string[]} packages
 */
export function installMissingOnDebian(packages) {
  const missing = isRootOnDebian() ? packages.filter((name) => !isInstalled(name)) : []
  if (missing.length === 0) return
  process.env.DEBIAN_FRONTEND = 'noninteractive'
  // Two suites may get here at once, and apt-get does not wait its turn.
  const apt = [join(tmpdir(), 'pickable-apt.lock'), 'apt-get']
  run('flock', [...apt, 'update'])
  run('flock', [...apt, 'install', '--yes', '--no-install-recommends', ...missing])
}

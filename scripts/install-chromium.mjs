import { existsSync, readFileSync } from 'node:fs'
import { findChromium } from './chromium.mjs'
import { run } from './run.mjs'

/** @returns {boolean} false on Ubuntu, whose `chromium` package is only a pointer to a snap */
function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false
  return /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'))
}

if (!findChromium()) {
  console.log('No Chromium in CHROMIUM_PATH or on PATH: installing one.')
  if (isRootOnDebian()) {
    process.env.DEBIAN_FRONTEND = 'noninteractive'
    run('apt-get', ['update'])
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'])
  } else {
    const systemLibraries = process.getuid?.() === 0 ? ['--with-deps'] : []
    run('playwright', ['install', ...systemLibraries, '--no-shell', 'chromium'])
  }
}

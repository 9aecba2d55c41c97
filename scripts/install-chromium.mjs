import { findChromium } from './chromium.mjs'
import { installMissingOnDebian, isRootOnDebian } from './programs.mjs'
import { run } from './run.mjs'

if (!findChromium()) {
  console.log('No Chromium in CHROMIUM_PATH or on PATH: installing one.')
  if (isRootOnDebian()) {
    installMissingOnDebian(['chromium'])
  } else {
    const systemLibraries = process.getuid?.() === 0 ? ['--with-deps'] : []
    run('playwright', ['install', ...systemLibraries, '--no-shell', 'chromium'])
  }
}

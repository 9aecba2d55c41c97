import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { requireDisplay } from '../browsers/display.mjs'
import { runCrossBrowserTests } from '../browsers/run-tests.mjs'
import { findFirefox } from './firefox.mjs'
import { checkWarnings, loggingTo } from './warnings.mjs'

requireDisplay(findFirefox() ? [] : ['firefox-esr'])
if (!findFirefox()) throw new Error('No Firefox in FIREFOX_PATH or on PATH. Install Firefox ESR, or set FIREFOX_PATH.')

const logs = mkdtempSync(join(tmpdir(), 'pickable-firefox-log-'))
try {
  Object.assign(process.env, loggingTo(logs))
  const ranAll = runCrossBrowserTests('firefox')
  if (ranAll) {
    checkWarnings(logs)
    console.log('Firefox ran every listed file, and gave no unexpected WebGL warning.')
  }
} finally {
  rmSync(logs, { recursive: true, force: true })
}

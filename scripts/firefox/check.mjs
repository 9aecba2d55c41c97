import assert from 'node:assert/strict'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { run } from '../run.mjs'
import { requireFirefox } from './install.mjs'
import { FIREFOX_TESTS } from './tests.mjs'
import { checkWarnings, loggingTo } from './warnings.mjs'

/** @param {string} report where vitest is to write its results */
function runTests(report) {
  const args = ['run', '--project=firefox', '--reporter=default', '--reporter=json', `--outputFile=${report}`]
  if (process.platform !== 'linux') return run('vitest', args)
  // Firefox would prefer a Wayland desktop to the virtual display.
  process.env.MOZ_ENABLE_WAYLAND = '0'
  run('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 1600x1000x24', 'vitest', ...args])
}

/**
 * Vitest says nothing of a listed file that was renamed, or whose tests were all skipped.
 * @param {string} report
 */
function checkEveryFileRan(report) {
  /** @type {import('vitest/node').JsonTestResults} */
  const { testResults } = JSON.parse(readFileSync(report, 'utf8'))
  const ran = testResults.filter(({ assertionResults }) => assertionResults.some(({ status }) => status === 'passed'))
  const idle = FIREFOX_TESTS.filter((file) => !ran.some(({ name }) => name.endsWith(file)))
  assert(idle.length === 0, `No test ran in Firefox from:\n${idle.join('\n')}`)
}

requireFirefox()
const scratch = mkdtempSync(join(tmpdir(), 'pickable-firefox-'))
try {
  const report = join(scratch, 'results.json')
  Object.assign(process.env, loggingTo(scratch))
  runTests(report)
  checkEveryFileRan(report)
  checkWarnings(scratch)
  console.log('Firefox ran every listed file, and gave no unexpected WebGL warning.')
} finally {
  rmSync(scratch, { recursive: true, force: true })
}

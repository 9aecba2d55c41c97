import assert from 'node:assert/strict'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { seed } from '../suites/sample.mjs'
import { runOnDisplay } from './display.mjs'
import { CROSS_BROWSER_TESTS } from './tests.mjs'

/**
 * Vitest says nothing of a listed file that was renamed, or whose tests were all skipped.
 * @param {string} report
 */
function checkEveryFileRan(report) {
  /** @type {import('vitest/node').JsonTestResults} */
  const { testResults } = JSON.parse(readFileSync(report, 'utf8'))
  const missing = CROSS_BROWSER_TESTS.filter(
    (listed) => !testResults.some(({ name }) => basename(name).startsWith(`${listed}.`)),
  )
  // A sample may hold only tests that need input which this browser's driver cannot give.
  const skipped = testResults.filter(
    (file) => seed === undefined && !file.assertionResults.some(({ status }) => status === 'passed'),
  )
  const idle = [...missing, ...skipped.map(({ name }) => name)]
  assert(idle.length === 0, `No test ran from:\n${idle.join('\n')}`)
}

/**
 * Runs the listed tests, or only those that the command line's arguments to vitest leave.
 * @param {'firefox' | 'webkit'} project
 * @returns {boolean} whether all of them ran
 */
export function runCrossBrowserTests(project) {
  const filters = process.argv.slice(2)
  const scratch = mkdtempSync(join(tmpdir(), `pickable-${project}-`))
  try {
    const report = join(scratch, 'results.json')
    const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${report}`]
    runOnDisplay('vitest', ['run', `--project=${project}`, ...reporters, ...filters])
    if (filters.length === 0) checkEveryFileRan(report)
    return filters.length === 0
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { libraryRoot } from '../../../scripts/workspace.mjs'
import { describeApi } from './describe-api.mjs'

const HEADING = `# Public API

Written by \`npm run api:update\`. Each namespace lists the exports of one entry point, and \`main\` is the package's root.
A type that no namespace lists is not exported, but its shape is public.
`

const file = join(libraryRoot, 'api-report.md')
const report = `${HEADING}\n${describeApi()}`

if (process.argv.includes('--update')) {
  writeFileSync(file, report)
} else if (readFileSync(file, 'utf8').replaceAll('\r\n', '\n') === report) {
  console.log('The public types match their report.')
} else {
  const diff = ['--no-pager', 'diff', '--no-index', '--', file, '-']
  spawnSync('git', diff, { input: report, stdio: ['pipe', 'inherit', 'inherit'] })
  console.error('The public types have changed. If that is meant, run `npm run api:update` and commit the report.')
  process.exitCode = 1
}

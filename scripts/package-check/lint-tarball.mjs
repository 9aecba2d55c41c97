import { join } from 'node:path'
import { run } from '../run.mjs'
import { workspaceRoot } from '../workspace.mjs'

/** @param {string} tarball */
export function lintTarball(tarball) {
  const checksRoot = join(workspaceRoot, 'packages/checks')
  run('npx', ['--no', '--', 'publint', 'run', '--strict', tarball], checksRoot)
  run(
    'npx',
    [
      '--no',
      '--',
      'attw',
      '--profile=esm-only',
      '--no-definitely-typed',
      '--no-summary',
      '--format=table-flipped',
      tarball,
    ],
    checksRoot,
  )
}

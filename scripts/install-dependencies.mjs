import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './run.mjs'
import { membersWith, workspaceRoot } from './workspace.mjs'

// Pinned here because a `packageManager` field breaks git installs made with another pnpm version.
const PNPM = 'pnpm@12.30.1'
const stampFile = join(workspaceRoot, 'node_modules/.install-stamp')

/** @returns {string} */
function hashInstallInputs() {
  const members = [workspaceRoot, ...membersWith('packages', 'package.json'), ...membersWith('apps', 'package.json')]
  const hash = createHash('sha256').update(`${PNPM} ${process.platform} ${process.arch}`)
  for (const member of members) hash.update(readFileSync(join(member, 'package.json')))
  for (const name of ['pnpm-lock.yaml', 'pnpm-workspace.yaml', '.pnpmfile.cjs'])
    hash.update(readFileSync(join(workspaceRoot, name)))
  return hash.digest('hex')
}

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== hashInstallInputs()) {
  const lockfileMode = process.env.CI ? '--frozen-lockfile' : '--no-frozen-lockfile'
  // No dependency needs a script, and the root's `prepare` is only for those who install from a git URL.
  run('npx', ['--yes', PNPM, 'install', '--recursive', lockfileMode, '--ignore-scripts'])
  writeFileSync(stampFile, hashInstallInputs())
}

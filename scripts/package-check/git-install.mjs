import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../run.mjs'
import { readManifest, toolsRoot } from '../workspace.mjs'

const MOST_PACKAGES = 60

/**
 * For a git URL, npm clones the repository and installs its root, dev dependencies and all, to run `prepare`.
 * @param {string} clone
 * @returns {number} how many packages that fetches
 */
export function checkBuildDependencies(clone) {
  const quietly = ['--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error']
  run('npm', ['install', '--package-lock-only', '--ignore-scripts', '--include=dev', ...quietly], clone)
  /** @type {{ packages: Record<string, { os?: string[] }> }} */
  const { packages } = JSON.parse(readFileSync(join(clone, 'package-lock.json'), 'utf8'))
  // The compiler has a package for each platform, of which one is fetched.
  const names = Object.entries(packages).flatMap(([path, { os }]) =>
    path && !os ? path.split('node_modules/').slice(-1) : [],
  )
  const tools = names.filter((name) => name in readManifest(toolsRoot).devDependencies)
  assert(tools.length === 0, `An install from a git URL fetches tools: ${tools.join(', ')}`)
  assert(
    names.length <= MOST_PACKAGES,
    `An install from a git URL fetches ${names.length} packages: ${names.join(', ')}`,
  )
  return names.length
}

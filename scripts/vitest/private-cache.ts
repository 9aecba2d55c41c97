import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { workspaceRoot } from '../workspace.mjs'

const runFolder = join(workspaceRoot, 'node_modules/.cache', `vitest-${process.pid}`)
process.once('exit', () => rmSync(runFolder, { recursive: true, force: true }))

/**
 * Gives each run an empty dependency cache. Runs side by side would overwrite a shared one, and Vite skips its scan
 * when it finds a cache, so a newly imported package would reload the page in the middle of a test.
 */
export function privateCache(projectName: string): Plugin {
  return {
    name: 'pickable:private-cache',
    config: { order: 'post', handler: () => ({ cacheDir: join(runFolder, projectName) }) },
  }
}

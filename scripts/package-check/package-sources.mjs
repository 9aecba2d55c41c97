import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { run } from '../run.mjs'
import { libraryRoot, readManifest, workspaceRoot } from '../workspace.mjs'

/**
 * @param {string} folder
 * @returns {string} what to give `npm install`
 */
export function packTarball(folder) {
  mkdirSync(folder)
  run('npm', ['pack', '--loglevel=error', '--pack-destination', folder], libraryRoot)
  const { name, version } = readManifest(libraryRoot)
  return join(folder, `${name}-${version}.tgz`)
}

/**
 * Commits the working tree to a new repository, so that the check sees uncommitted changes as the tarball does.
 * @param {string} folder
 * @returns {string} what to give `npm install`
 */
export function commitToGitUrl(folder) {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard']
  for (const file of execFileSync('git', listing, { cwd: workspaceRoot, encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(join(workspaceRoot, file))) cpSync(join(workspaceRoot, file), join(folder, file))
  }
  const author = ['-c', 'user.name=Package check', '-c', 'user.email=check@example.invalid']
  run('git', ['init', '--quiet', '--initial-branch=main'], folder)
  run('git', ['add', '.'], folder)
  run('git', [...author, 'commit', '--quiet', '--no-gpg-sign', '--message=Working tree'], folder)
  return `git+${pathToFileURL(folder)}`
}

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const workspaceRoot = resolve(fileURLToPath(import.meta.url), '../..')
export const libraryRoot = join(workspaceRoot, 'packages/pickable')
export const toolsRoot = join(workspaceRoot, 'packages/tools')
/** Real models, which are not in the repository. */
export const samplesFolder = resolve(workspaceRoot, process.env.SAMPLES_DIR || '../shared/samples')

/** @param {string} folder */
export function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/**
 * @param {string[]} names
 * @returns {Record<string, string>} the version of each package that the workspace has installed
 */
export function testedVersions(names) {
  const versions = { ...readManifest(workspaceRoot).devDependencies, ...readManifest(toolsRoot).devDependencies }
  const unknown = names.filter((name) => !versions[name])
  if (unknown.length > 0) throw new Error(`The workspace does not depend on ${unknown.join(', ')}.`)
  return Object.fromEntries(names.map((name) => [name, versions[name]]))
}

/**
 * @param {'packages' | 'apps'} group
 * @param {string} fileName
 * @returns {string[]} the group's folders that hold that file
 */
export function membersWith(group, fileName) {
  const groupFolder = join(workspaceRoot, group)
  if (!existsSync(groupFolder)) return []
  return readdirSync(groupFolder)
    .map((name) => join(groupFolder, name))
    .filter((folder) => existsSync(join(folder, fileName)))
}

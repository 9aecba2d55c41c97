import { spawnSync } from 'node:child_process'
import { workspaceRoot } from './workspace.mjs'

/**
 * Runs a program with its output shown, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function run(program, args, cwd = workspaceRoot) {
  // On Windows, npm and the tools it installs are .cmd files, which only a shell can start.
  const shell = process.platform === 'win32'
  const words = shell ? args.map((word) => `"${word}"`) : args
  const { status, signal, error } = spawnSync(program, words, { cwd, shell, stdio: 'inherit' })
  if (status === 0) return
  throw new Error(`\`${program} ${args.join(' ')}\` failed: ${error?.message ?? signal ?? `exit code ${status}`}`)
}

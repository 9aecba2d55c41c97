import { existsSync, readdirSync } from 'node:fs'
import { samplesFolder } from '../workspace.mjs'

/**
 * @typedef {object} Suite
 * @property {string[][]} commands run one after another
 * @property {boolean} [onlyInAll] `test:wide` leaves it out unless it is named
 * @property {() => string | undefined} [whyNot] why it cannot run here
 */

/** @type {(...projects: string[]) => string[][]} */
const vitest = (...projects) => [['vitest', 'run', ...projects.map((name) => `--project=${name}`)]]

const hasSamples = () => existsSync(samplesFolder) && readdirSync(samplesFolder).length > 0

/**
 * Longest first, so that those which run side by side end together.
 * @type {Record<string, Suite>}
 */
export const SUITES = {
  webgpu: { commands: vitest('webgpu') },
  // One suite, because each of these rebuilds the library in place.
  package: {
    commands: [
      ['node', 'scripts/build.mjs'],
      ['node', 'scripts/package-check/check.mjs'],
      ['node', 'scripts/manual-check/check.mjs'],
    ],
  },
  'webgpu-fallback': { commands: vitest('webgpu-fallback') },
  contract: { commands: vitest('contract') },
  oldest: { commands: vitest('oldest') },
  engine: { commands: vitest('engine'), onlyInAll: true },
  browser: { commands: vitest('browser'), onlyInAll: true },
  'control-effects': { commands: vitest('control-effects'), onlyInAll: true },
  stories: { commands: vitest('stories') },
  firefox: { commands: [['node', 'scripts/firefox/check.mjs']] },
  webkit: { commands: [['node', 'scripts/webkit/check.mjs']] },
  samples: {
    commands: vitest('samples', 'samples-touch'),
    whyNot: () => (hasSamples() ? undefined : `there are no real files in ${samplesFolder}. Set SAMPLES_DIR to run it`),
  },
  controls: { commands: vitest('controls') },
  pages: { commands: vitest('pages') },
  'fiber-next': { commands: vitest('fiber-next') },
  unit: { commands: vitest('unit'), onlyInAll: true },
}
